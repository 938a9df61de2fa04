"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText } from "@/components/ui/safe-text";
import { SLOT_SIGNS } from "@/components/ui/status-badge";
import { TONE_TEXT } from "@/components/ui/tone";
import { useWording } from "@/components/wording/use-wording";
import { isOpen, type Slot } from "@/lib/contract/slot";
import { fieldOf, useCase } from "./case-context";
import { focusSlot } from "./slots/slot-focus";

const MOST_NAMED = 4;

/** The first thing on a pending form: how much is open, and each reason once with the slots that it holds. */
export function WhyHere({ lifted }: { lifted: readonly Slot[] }): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  const { form } = useCase();
  const { slots } = form.execution;
  const open = slots.filter(isOpen);
  const byReason = new Map<string, Slot[]>();
  for (const slot of open) {
    const brief = slot.reasons[0] ? wording.brief(slot.reasons[0]) : "";
    byReason.set(brief, [...(byReason.get(brief) ?? []), slot]);
  }

  return (
    <section aria-label={t("why")} className="flex flex-col gap-1 rounded-lg bg-canvas px-3.5 py-2.5">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="font-semibold">{t("openCount", { open: open.length, total: slots.length })}</h2>
        {lifted.length > open.length && (
          <span className="text-xs text-muted">
            {t("progress", { done: lifted.length - open.length, total: lifted.length })}
          </span>
        )}
      </div>
      {[...byReason].map(([brief, members]) => {
        const { icon: Icon, tone } = SLOT_SIGNS[members[0]?.state ?? "unknown"];
        return (
          <p key={brief} className="flex flex-wrap items-center gap-x-2">
            <span className={`flex items-center gap-1.5 font-medium ${TONE_TEXT[tone]}`}>
              <Icon aria-hidden className="size-3.5" />
              {brief}
            </span>
            {members.slice(0, MOST_NAMED).map(({ id }) => (
              <button
                key={id}
                type="button"
                onClick={() => focusSlot(id)}
                className="min-h-6 min-w-6 cursor-pointer text-left text-soft underline decoration-line-strong underline-offset-3 hover:text-ink"
              >
                <SafeText text={wording.slot(id, fieldOf(form, id))} />
              </button>
            ))}
            {members.length > MOST_NAMED && (
              <span className="text-muted">{t("andMore", { count: members.length - MOST_NAMED })}</span>
            )}
          </p>
        );
      })}
    </section>
  );
}
