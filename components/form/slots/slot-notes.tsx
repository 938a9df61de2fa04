"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Evidence } from "@/components/conversation/evidence";
import { SafeText } from "@/components/ui/safe-text";
import { Difference } from "@/components/values/difference";
import { useWording } from "@/components/wording/use-wording";
import type { Slot } from "@/lib/contract/slot";
import { useCase } from "../case-context";
import { changeOf } from "../changes";
import { OneOfMany } from "./one-of-many";
import { readingOf } from "./slot-value";
import { sourceName } from "./source-name";

/** Why the slot is open, unmet or waived, with the rule or label that says so. */
export function Reasons({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  return slot.reasons.map((reason, index) => {
    // The warning below says what the doubt is.
    if (reason.code === "in_doubt" && slot.warnings.length > 0) return null;
    const { because, rule, label } = reason;
    const origin = rule === undefined ? label && t("byLabel") : t("byRule", { rule });
    return (
      <p key={index} className="text-soft">
        <SafeText text={wording.reason(reason)} />{" "}
        {because && because !== slot.text && <SafeText text={`“${because}” `} className="text-ink" />}
        {origin && <SafeText text={`(${origin})`} className="text-muted" />}
      </p>
    );
  });
}

export function Warnings({ slot }: { slot: Slot }): ReactNode {
  const wording = useWording();
  const { form } = useCase();
  const isInDoubt = slot.reasons.some(({ code }) => code === "in_doubt");
  const ownPlace = JSON.stringify(slot.location);
  const others = slot.warnings.filter(({ code }) => code !== "one_of_many");
  return (
    <>
      {others.map((warning, index) => (
        <div key={index} className="flex flex-col gap-1">
          <p className="flex gap-1.5 text-warn">
            <TriangleAlert aria-hidden className="mt-0.75 size-3.5 shrink-0" />
            <SafeText text={wording.warning(warning)} className="min-w-0" />
          </p>
          {warning.location && JSON.stringify(warning.location) !== ownPlace && (
            <Evidence isNoSource blocks={form.blocks} location={warning.location} />
          )}
        </div>
      ))}
      <OneOfMany slot={slot} startsOpen={isInDoubt && others.length < slot.warnings.length} />
    </>
  );
}

/** A value that differs from what was last approved shows old beside new. */
export function Changed({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const change = changeOf(form, slot.id);
  if (change === null) return null;
  return (
    <div className="flex flex-wrap items-baseline gap-x-2 text-xs">
      <span className="font-medium text-warn">{t(`since.${change}`)}</span>
      {change === "changed" && (
        <Difference before={form.previous[slot.id]} after={slot.value} {...readingOf(form, slot.id)} />
      )}
    </div>
  );
}

export function Searched({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations();
  if (slot.searched.length === 0 || slot.kind === "condition") return null;
  const sources = slot.searched.map((source) => t(`ui.source.${sourceName({ id: slot.id }, source)}`)).join(", ");
  return <p className="text-xs text-muted">{t("form.searched", { sources })}</p>;
}
