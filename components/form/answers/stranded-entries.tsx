"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Callout } from "@/components/ui/callout";
import { SafeText } from "@/components/ui/safe-text";
import { useWording } from "@/components/wording/use-wording";
import { useCase } from "../case-context";
import { NOTE, useEntries } from "./unsent";

/** What was typed for a slot that has gone, or a case that has ended. It cannot be sent, but it can be copied. */
export function StrandedEntries(): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  const { form, isEditable } = useCase();
  const live = new Set([NOTE, ...form.execution.slots.map(({ id }) => id), ...form.omitted.map(({ slot }) => slot)]);
  const stranded = [...useEntries(form.execution.id)].flatMap(([slot, entry]) =>
    "text" in entry && entry.text !== "" && !(isEditable && live.has(slot)) ? [{ slot, text: entry.text }] : [],
  );
  if (stranded.length === 0) return null;
  return (
    <Callout title={t("stranded")}>
      {stranded.map(({ slot, text }) => (
        <p key={slot}>
          <SafeText text={slot === NOTE ? t("note") : wording.slot(slot)} />:{" "}
          <SafeText text={text} className="font-mono text-ink" />
        </p>
      ))}
    </Callout>
  );
}
