"use client";

import { TriangleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Kbd } from "@/components/ui/kbd";
import { SafeText } from "@/components/ui/safe-text";
import { SLOT_SIGNS } from "@/components/ui/status-badge";
import { TONE_TEXT, type Tone } from "@/components/ui/tone";
import { isDeceptive } from "@/components/values/is-deceptive";
import { useWording } from "@/components/wording/use-wording";
import { isOpen, type Slot } from "@/lib/contract/slot";
import { fieldOf, useCase } from "./case-context";
import { focusSlot } from "./slots/slot-focus";

const MOST_NAMED = 4;

const idOf = ({ id }: Slot): string => id;

/**
 * The first thing on a pending form: how much is open, and each reason once with the slots that it holds. A changed
 * or deceptive value is named too, even with a source, since its row may be far down the page.
 */
export function WhyHere({ lifted }: { lifted: readonly Slot[] }): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  const { form, isEditable } = useCase();
  const { slots } = form.execution;
  const open = lifted.filter(isOpen);
  const briefOf = ({ reasons: [reason] }: Slot): string => (reason ? wording.brief(reason) : "");
  const since = { changed: Object.keys(form.previous), added: form.added, removed: Object.keys(form.removed) };
  const deceptive = slots.filter(({ id, value, draft }) => isDeceptive(value ?? draft, fieldOf(form, id)?.name));

  return (
    <section aria-label={t("why")} className="flex flex-col rounded-lg bg-canvas px-3.5 py-2.5">
      <div className="mb-0.5 flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="font-semibold">{t("openCount", { open: open.length, total: slots.length })}</h2>
        {lifted.length > open.length && (
          <span className="text-xs text-muted">
            {t("progress", { done: lifted.length - open.length, total: lifted.length })}
          </span>
        )}
        {lifted.length === open.length && isEditable && (
          <span aria-hidden className="text-xs text-muted max-md:hidden pointer-coarse:hidden">
            <Kbd chord="n" /> {t("toFirst")}
          </span>
        )}
      </div>
      {[...new Set(open.map(briefOf))].map((brief) => {
        const members = open.filter((slot) => briefOf(slot) === brief);
        return (
          <Line key={brief} label={brief} slots={members.map(idOf)} {...SLOT_SIGNS[members[0]?.state ?? "unknown"]} />
        );
      })}
      {(["changed", "added", "removed"] as const).map((change) => (
        <Line key={change} label={t(`since.${change}`)} slots={since[change]} icon={TriangleAlert} tone="warn" />
      ))}
      <Line label={t("deceptive")} slots={deceptive.map(idOf)} icon={TriangleAlert} tone="bad" />
    </section>
  );
}

interface LineProps {
  label: string;
  slots: readonly string[];
  icon: LucideIcon;
  tone: Tone;
}

function Line({ label, slots, icon: Icon, tone }: LineProps): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  const { form, choose } = useCase();
  if (slots.length === 0) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-2.5">
      <span className={`flex items-center gap-1.5 font-medium @md:min-w-32 ${TONE_TEXT[tone]}`}>
        <Icon aria-hidden className="size-3.5" />
        {label}
      </span>
      {slots.slice(0, MOST_NAMED).map((id) => (
        <button
          key={id}
          type="button"
          onClick={() => {
            choose(id);
            focusSlot(id);
          }}
          className="min-h-6 min-w-6 cursor-pointer text-left text-soft underline decoration-line-strong underline-offset-3 hover:text-ink"
        >
          <SafeText text={wording.slot(id, fieldOf(form, id))} />
        </button>
      ))}
      {slots.length > MOST_NAMED && (
        <span className="text-muted">{t("andMore", { count: slots.length - MOST_NAMED })}</span>
      )}
    </p>
  );
}
