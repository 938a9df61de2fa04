"use client";

import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { readEntry } from "@/components/inputs/read-entry";
import { useMe } from "@/components/session/session";
import { Callout } from "@/components/ui/callout";
import { SafeText } from "@/components/ui/safe-text";
import { Value } from "@/components/values/value";
import { useWording } from "@/components/wording/use-wording";
import { shapeOf, useCase } from "../case-context";
import { gatherAnswers } from "./gather-answers";
import { isTyped, REMARKS, useEntries, type Remark } from "./unsent";

/** What was typed for a slot that has gone, or a case that has ended. It cannot be sent, but it can be copied. */
export function StrandedEntries(): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  const locale = useLocale();
  const { form, isEditable } = useCase();
  const { id, status, rejection, outcome } = form.execution;
  const { name } = useMe();
  const entries = useEntries(id);
  const { live } = gatherAnswers(form, entries, locale);
  // A remark that can still be sent, or that went with a request whose reply was lost.
  const isKept: Record<Remark, boolean> = {
    note: isEditable || rejection?.by === name,
    reason: status === "pending" || status === "cleared" || rejection?.by === name,
    proof: status === "running" || outcome?.by === name,
  };

  const stranded = [...entries].flatMap(([slot, entry]) => {
    const remark = REMARKS.find((each) => each === slot);
    if (shapeOf(form, slot).secret) return [];
    if (!isTyped(entry) || (remark ? isKept[remark] : isEditable && live.has(slot))) return [];
    const reading = readEntry(entry, locale);
    const value = reading && "value" in reading ? reading.value : "text" in entry ? entry.text : "";
    return value === "" ? [] : [{ label: remark ? t(`remarks.${remark}`) : wording.slot(slot), value }];
  });
  if (stranded.length === 0) return null;
  return (
    <Callout title={t("stranded")}>
      {stranded.map(({ label, value }) => (
        <p key={label}>
          <SafeText text={label} />: <Value value={value} />
        </p>
      ))}
    </Callout>
  );
}
