"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { executionPath, versionOf } from "@/components/form/queries";
import { SafeText } from "@/components/ui/safe-text";
import { QueryState } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useSignerName } from "@/components/values/use-signer-name";
import { useWording } from "@/components/wording/use-wording";
import type { Form } from "@/lib/contract/form";
import type { ApprovalView, ExecutionEvent, History } from "@/lib/contract/history";
import { ApprovalLine, JudgementDetails } from "./history-lines";

/** Each judgement, answer and approval (void ones too), the claim and the outcome, oldest first. */
export function HistoryPane({ form }: { form: Form }): ReactNode {
  const t = useTranslations("history");
  const { id } = form.execution;
  const query = useQuery({
    queryKey: ["case-history", id, versionOf(form.execution)],
    queryFn: ({ signal }) => api<History>(`${executionPath(id)}/history`, { signal }),
  });
  return (
    <div
      role="region"
      aria-label={t("title")}
      tabIndex={0}
      className="relative min-h-0 flex-1 overflow-y-auto p-4 -outline-offset-2"
    >
      <QueryState query={query}>{(history) => <Timeline history={history} />}</QueryState>
    </div>
  );
}

/** The review that an approval came with: its person's nearest in time. */
function eventOf(approval: ApprovalView, events: readonly ExecutionEvent[]): ExecutionEvent | undefined {
  const distance = (event: ExecutionEvent): number => Math.abs(Date.parse(event.at) - Date.parse(approval.at));
  const own = events.filter((event) => event.type === "reviewed" && event.actor.name === approval.by);
  return own.sort((a, b) => distance(a) - distance(b))[0] ?? events.at(-1);
}

function Timeline({ history: { events, judgements, approvals } }: { history: History }): ReactNode {
  const t = useTranslations("history");
  const nameOf = useSignerName();
  const wording = useWording();
  return (
    <ol className="ml-1">
      {events.map((event, index) => {
        // A reveal can be of an older judgement.
        const isNewJudgement = events.findIndex((each) => each.judgement === event.judgement) === index;
        const judgement = isNewJudgement && judgements.find(({ number }) => number === event.judgement);
        return (
          <li
            key={index}
            className="relative flex flex-col gap-1.5 border-l border-line-strong pb-5 pl-4 last:border-transparent"
          >
            <span
              aria-hidden
              className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-control ring-4 ring-canvas"
            />
            <div>
              <SafeText
                text={t(`events.${event.type}`, { by: nameOf(event.actor.name) })}
                className="block font-medium"
              />
              <Time at={event.at} className="text-xs text-muted" />
            </div>
            {event.slot && <SafeText text={wording.slot(event.slot)} className="text-soft" />}
            {event.comment && <SafeText text={event.comment} className="border-l-2 pl-2 text-soft" />}
            {approvals.map(
              (approval, position) =>
                eventOf(approval, events) === event && <ApprovalLine key={position} approval={approval} />,
            )}
            {judgement && <JudgementDetails judgement={judgement} />}
          </li>
        );
      })}
    </ol>
  );
}
