"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { executionPath } from "@/components/form/queries";
import { SafeText } from "@/components/ui/safe-text";
import { Time } from "@/components/ui/time";
import { spellReading, type Reading, type Usage } from "@/lib/contract/rule-evidence";
import type { Slot } from "@/lib/contract/slot";

/** What a rule's check rests on: the values that it read, or what is used of its limit. */
export function RuleEvidence({ slot: { read, usage } }: { slot: Slot }): ReactNode {
  return (
    <>
      {read && <Readings read={read} />}
      {usage && <Used usage={usage} />}
    </>
  );
}

function Readings({ read }: { read: Reading[] }): ReactNode {
  const t = useTranslations("rules.evidence");
  return (
    <div className="rounded-md bg-canvas px-2.5 py-2 text-xs">
      <p className="mb-1 text-muted">{t("read")}</p>
      <dl className="grid grid-cols-[fit-content(60%)_minmax(0,1fr)] gap-x-3 gap-y-0.5 font-mono">
        {read.map((reading) => (
          <div key={reading.path} className="contents">
            <dt className="text-soft">
              <SafeText text={reading.path} />
            </dt>
            <dd>
              <SafeText text={spellReading(reading)} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Used({ usage: { used, adds, max, count, calls = [], sum, within = "none" } }: { usage: Usage }): ReactNode {
  const t = useTranslations("rules.evidence");
  const format = useFormatter();
  const wanted = used + (adds ?? 0);
  const widthOf = (amount: number): { width: string } => ({
    width: `${(100 * amount) / (Math.max(max, wanted) || 1)}%`,
  });
  return (
    <div className="flex flex-col gap-1.5 rounded-md bg-canvas px-2.5 py-2 text-xs">
      <p>
        {t("used", { used, max, within })} {adds !== null && t("adds", { adds })}
      </p>
      <div aria-hidden className="flex h-1.5 gap-px overflow-hidden rounded-full bg-line">
        <span className="bg-muted" style={widthOf(used)} />
        <span className={wanted > max ? "bg-bad" : "bg-good"} style={widthOf(adds ?? 0)} />
      </div>
      {count > 0 && (
        <ul aria-label={t("calls")}>
          {calls.map(({ execution = "", at = "", amount }) => (
            <li key={execution} className="flex justify-between gap-3">
              <Link href={executionPath(execution)} prefetch={false} className="link leading-6">
                <Time at={at} />
              </Link>
              {sum && (
                <span className="leading-6 tabular-nums">{amount === null ? t("unread") : format.number(amount)}</span>
              )}
            </li>
          ))}
          {count > calls.length && <li className="text-muted">{t("more", { count: count - calls.length })}</li>}
        </ul>
      )}
    </div>
  );
}
