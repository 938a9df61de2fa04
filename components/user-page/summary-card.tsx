"use client";

import type { ReactNode } from "react";
import { SafeText } from "@/components/ui/safe-text";
import type { Detail } from "@/lib/contract/user-form";
import { useWords } from "./words";

/** The details in runs of the same key. */
function runsOf(details: readonly Detail[], key: "group" | "label"): [Detail, ...Detail[]][] {
  const runs: [Detail, ...Detail[]][] = [];
  for (const detail of details) {
    const last = runs.at(-1);
    if (last && last[0][key] === detail[key]) last.push(detail);
    else runs.push([detail]);
  }
  return runs;
}

/** What is about to happen. */
export function SummaryCard({ action, details }: { action: string; details: readonly Detail[] }): ReactNode {
  return (
    <section className="rounded-2xl border bg-surface p-5 shadow-xs">
      <p className="text-base text-muted">{useWords().aboutToHappen}</p>
      <h2 className="text-xl font-semibold tracking-tight">
        <SafeText text={action} />
      </h2>
      {runsOf(details, "group").map((group) => (
        <div key={group[0].slot} className="mt-4 flex flex-col gap-3 border-t pt-4">
          {group[0].group && (
            <h3 className="text-base font-semibold">
              <SafeText text={group[0].group} />
            </h3>
          )}
          <dl className="flex flex-col gap-3">
            {runsOf(group, "label").map((items) => (
              <div key={items[0].slot}>
                <dt className="text-base text-muted">
                  <SafeText text={items[0].label} />
                </dt>
                {items.map(({ slot, text }) => (
                  <dd key={slot} className="font-medium">
                    <SafeText text={text} />
                  </dd>
                ))}
              </div>
            ))}
          </dl>
        </div>
      ))}
    </section>
  );
}
