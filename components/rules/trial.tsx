"use client";

import { ArrowRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { SafeText } from "@/components/ui/safe-text";
import { StatusBadge } from "@/components/ui/status-badge";
import { RelativeTime } from "@/components/ui/time";
import type { Trial, VerdictChange } from "@/lib/contract/rules";

const SHOWN = 3;
/** What would run unasked comes first: that is the change that can do harm. */
const VERDICTS = ["cleared", "blocked", "pending"] as const;
const TONES = { cleared: "warn", blocked: "bad", pending: "accent" } as const;

export function TrialResult({ trial }: { trial: Trial }): ReactNode {
  const t = useTranslations("rules.trial");
  const { judged, changes, otherSlots, outOfTime, untriedOpen, applied } = trial;
  if (judged === 0) return <Callout>{t("noHistory")}</Callout>;
  const idle = applied.filter(({ executions }) => executions === 0).map(({ rule }) => rule);
  return (
    <div className="flex flex-col gap-2">
      {changes.length === 0 && <Callout tone="good" title={t("noChange", { judged })} />}
      <Part part="open" changes={changes.filter(({ takesEffect }) => takesEffect)} judged={judged} />
      <Part part="past" changes={changes.filter(({ takesEffect }) => !takesEffect)} judged={judged} />
      {untriedOpen > 0 && <p className="text-warn">{t("untriedOpen", { count: untriedOpen })}</p>}
      {otherSlots > 0 && <p className="text-muted">{t("otherSlots", { count: otherSlots })}</p>}
      {idle.length > 0 && <p className="wrap-anywhere text-muted">{t("idle", { rules: idle.join(", ") })}</p>}
      {outOfTime && <p className="text-muted">{t("outOfTime", { judged })}</p>}
    </div>
  );
}

interface PartProps {
  /** A save changes an open call. A past one stays as it is, and only shows what a call like it would get. */
  part: "open" | "past";
  changes: VerdictChange[];
  judged: number;
}

function Part({ part, changes, judged }: PartProps): ReactNode {
  const t = useTranslations(`rules.trial.${part}`);
  if (changes.length === 0) return null;
  const groups = VERDICTS.map((verdict) => ({ verdict, items: changes.filter(({ after }) => after === verdict) }));
  return (
    <section aria-label={t("title")} className="mb-1 flex flex-col gap-2">
      <h4 className="font-medium text-soft">{t("title")}</h4>
      {groups.map(
        ({ verdict, items }) =>
          items.length > 0 && (
            <Callout key={verdict} tone={TONES[verdict]} title={t(verdict, { count: items.length, judged })} />
          ),
      )}
      <Changes changes={groups.flatMap(({ items }) => items)} />
    </section>
  );
}

function Changes({ changes }: { changes: VerdictChange[] }): ReactNode {
  const t = useTranslations("rules.trial");
  const [all, setAll] = useState(false);
  return (
    <>
      <ul aria-label={t("changes")} className="divide-y rounded-lg border">
        {changes.slice(0, all ? undefined : SHOWN).map((change) => (
          <Change key={change.id} change={change} />
        ))}
      </ul>
      {!all && changes.length > SHOWN && (
        <Button size="sm" className="self-start" onClick={() => setAll(true)}>
          {t("showAll", { count: changes.length })}
        </Button>
      )}
    </>
  );
}

function Change({ change }: { change: VerdictChange }): ReactNode {
  const t = useTranslations("rules.trial");
  const { id, tool, agent, values, createdAt, status, takesEffect, before, after, opened, closed } = change;
  const slots = opened.length > 0 ? opened : closed;
  return (
    <li className="grid gap-x-4 gap-y-1 px-3 py-2 text-xs sm:grid-cols-[minmax(0,1fr)_15rem]">
      <div className="text-muted">
        <a href={`/executions/${id}`} target="_blank" rel="noreferrer" className="link mr-1 font-mono leading-5">
          <SafeText text={tool} />
        </a>{" "}
        {agent} · <RelativeTime at={createdAt} />
        <SafeText text={values} className="line-clamp-1 text-soft" />
      </div>
      <div>
        <span className="flex flex-wrap items-center gap-1.5">
          <StatusBadge status={takesEffect ? before : status} />
          {takesEffect ? (
            <>
              <ArrowRight role="img" aria-label={t("becomes")} className="size-3.5 shrink-0 text-muted" />
              <StatusBadge status={after} />
            </>
          ) : (
            <span className="text-muted">{t("alike", { after })}</span>
          )}
        </span>
        <SafeText text={slots.join(", ")} className="line-clamp-2 font-mono text-muted" />
      </div>
    </li>
  );
}
