"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { fieldOf, useCase } from "@/components/form/case-context";
import { SlotValue } from "@/components/form/slots/slot-value";
import { sourceName } from "@/components/form/slots/source-name";
import { Badge } from "@/components/ui/badge";
import { formatInstant } from "@/components/ui/format-time";
import { SafeText } from "@/components/ui/safe-text";
import { SlotStateBadge } from "@/components/ui/status-badge";
import { useRegionalLocale } from "@/components/ui/time";
import { isWholeCall } from "@/components/values/is-whole-call";
import { useWording } from "@/components/wording/use-wording";
import type { ApprovalView, JudgementView } from "@/lib/contract/history";
import { isOpen } from "@/lib/contract/slot";

export function ApprovalLine({ approval }: { approval: ApprovalView }): ReactNode {
  const t = useTranslations("history");
  const locale = useRegionalLocale();
  const { slot, value, kind, adoptedDraft, voidedAt } = approval;
  const { form } = useCase();
  const name = useWording().slot(slot, fieldOf(form, slot));
  const asked = form.execution.slots.find(({ id, kind }) => id === slot && kind !== "notice")?.text;
  return (
    <div className="flex flex-col items-start gap-0.5 rounded-md border bg-surface px-2.5 py-1.5 text-xs">
      <SafeText text={t(adoptedDraft ? "adopted" : kind, { name })} className="text-muted" />
      {asked && <SafeText text={asked} />}
      {kind !== "omission" && !isWholeCall(slot) && (
        <div className={voidedAt ? "max-w-full *:line-through" : "max-w-full"}>
          <SlotValue slot={slot} value={value} />
        </div>
      )}
      {voidedAt && <Badge tone="warn">{t("void", { at: formatInstant(voidedAt, locale) })}</Badge>}
    </div>
  );
}

export function JudgementDetails({ judgement }: { judgement: JudgementView }): ReactNode {
  const t = useTranslations();
  const wording = useWording();
  const { form } = useCase();
  const [isShown, setShown] = useState(false);
  const { number, verdict, slots, rules } = judgement;
  return (
    <details className="text-xs" onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary className="cursor-pointer rounded leading-6 text-soft">
        {t("history.judgement", { number, verdict: t(`ui.status.${verdict}`), open: slots.filter(isOpen).length })}
      </summary>
      {isShown && (
        <ul className="mt-1 flex flex-col divide-y rounded-md border bg-surface px-2.5">
          {slots.map(({ id, state, value, text, source, location }) => (
            <li key={id} className="py-1.5">
              <div className="flex items-start justify-between gap-2">
                <SafeText text={wording.slot(id, fieldOf(form, id))} className="min-w-0 text-muted" />
                {state === "filled" && source ? (
                  <Badge>{t(`ui.source.${sourceName({ id, location }, source)}`)}</Badge>
                ) : (
                  <SlotStateBadge state={state} />
                )}
              </div>
              {text === undefined ? (
                value !== undefined && <SlotValue slot={id} value={value} />
              ) : (
                <SafeText text={text} />
              )}
            </li>
          ))}
          {rules.length > 0 && <li className="py-1.5 text-muted">{t("history.rules", { rules: rules.join(", ") })}</li>}
        </ul>
      )}
    </details>
  );
}
