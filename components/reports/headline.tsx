"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { callsIn, type Report } from "@/lib/contract/report";
import { waitAt } from "./period";
import { useFigures } from "./use-figures";

function Figure({ label, value, note }: { label: string; value: string; note: string }): ReactNode {
  return (
    <div className="rounded-lg border px-4 py-3">
      <dt className="text-xs font-medium text-muted">{label}</dt>
      <dd className="mt-0.5 text-2xl font-semibold tracking-tight tabular-nums">{value}</dd>
      <dd className="mt-0.5 text-xs text-muted">{note}</dd>
    </div>
  );
}

export function Headline({
  report: { courses, neededPerson, waits },
  shadow,
}: {
  report: Report;
  shadow: boolean;
}): ReactNode {
  const t = useTranslations("reports.headline");
  const { count, share, wait } = useFigures();
  const calls = callsIn(courses);
  const alone = callsIn(courses, ["read", "cleared", "mended"]);
  const queued = callsIn(neededPerson);
  const [median, most] = [waitAt(waits, 0.5), waitAt(waits, 0.9)];
  return (
    <dl className="grid grid-cols-2 gap-2.5 lg:grid-cols-4">
      <Figure label={t("calls")} value={count(calls)} note={t("callsNote", courses)} />
      <Figure
        label={t(shadow ? "wouldClear" : "alone")}
        value={share(alone, calls)}
        note={t("aloneNote", { share: share(alone - courses.read, calls - courses.read) })}
      />
      <Figure
        label={t(shadow ? "wouldHold" : "queued")}
        value={share(queued, calls)}
        note={shadow ? t("count", { count: queued }) : t("queuedNote", neededPerson)}
      />
      {shadow ? (
        <Figure
          label={t("wouldBlock")}
          value={share(courses.blocked, calls)}
          note={t("count", { count: courses.blocked })}
        />
      ) : (
        <Figure
          label={t("median")}
          value={median ? wait(median.withinSeconds) : "–"}
          note={most ? t("medianNote", { time: wait(most.withinSeconds) }) : t("noDecisions")}
        />
      )}
    </dl>
  );
}
