"use client";

import { diffLines } from "diff";
import { ArrowRight } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText } from "@/components/ui/safe-text";
import type { Json } from "@/lib/contract/json";
import { isLongText } from "./is-long-text";
import { Value, type Reading } from "./value";

interface DifferenceProps extends Reading {
  before: Json | undefined;
  after: Json | undefined;
}

/** Old beside new; for long texts, the lines that differ. */
export function Difference({ before, after, ...reading }: DifferenceProps): ReactNode {
  const t = useTranslations("values");
  const lines = useMemo(
    () => (isLongText(before) && isLongText(after) ? diffLines(before, after, { maxEditLength: 500 }) : undefined),
    [before, after],
  );
  const show = (value: Json | undefined): ReactNode =>
    value === undefined ? <span className="italic">{t("nothing")}</span> : <Value value={value} {...reading} />;

  if (lines) {
    return (
      <span className="flex flex-col overflow-hidden rounded-md border font-mono text-xs text-ink">
        {lines.map(({ added, removed, value, count }, index) => {
          const Line = added ? "ins" : "del";
          return added || removed ? (
            <Line key={index} className={`flex gap-2 px-2 no-underline ${added ? "bg-good-wash" : "bg-bad-wash"}`}>
              {added ? "+" : "−"} <SafeText text={value} className="min-w-0" />
            </Line>
          ) : (
            <span key={index} className="bg-canvas px-2 font-sans text-muted">
              {t("sameLines", { count })}
            </span>
          );
        })}
      </span>
    );
  }
  return (
    <span className="inline-flex max-w-full flex-wrap items-center gap-x-2 gap-y-1">
      <del className="min-w-0 rounded bg-bad-wash px-1.5 text-soft decoration-bad/60 *:line-through *:decoration-bad/60">
        <span className="sr-only">{t("was")} </span>
        {show(before)}
      </del>
      <ArrowRight aria-hidden className="size-3.5 shrink-0 text-muted" />
      <ins className="min-w-0 rounded bg-sunken px-1.5 text-ink no-underline">
        <span className="sr-only">{t("now")} </span>
        {show(after)}
      </ins>
    </span>
  );
}
