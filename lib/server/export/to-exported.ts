import type { Caller } from "@/lib/contract/access";
import type { Exported } from "@/lib/contract/export";
import type { Cause } from "@/lib/contract/history";
import { holdingReasons, holdingSlots } from "@/lib/contract/holding";
import type { App } from "../app";
import type { CheckedExecution } from "../executions/load-checked";
import { isJudgement, type JudgementRecord } from "../executions/stored";
import { viewApprovals } from "../executions/read-history";
import { viewExecution } from "../executions/view-execution";
import { neededPerson } from "../reports/standing-counts";

function toJudgement({ type, actor, row, judged }: JudgementRecord): Exported["judgements"][number] {
  const { judgement, rulesVersion, now } = judged;
  return {
    number: row.judgement,
    at: now,
    cause: type as Cause,
    by: actor.name,
    verdict: judgement.verdict,
    rulesVersion,
    rules: judgement.rules,
    heldFor: holdingSlots(judgement).flatMap((slot) =>
      holdingReasons(slot).map((reason) => ({ slot: slot.id, ...reason })),
    ),
  };
}

export function toExported(app: App, caller: Caller, checked: CheckedExecution): Exported {
  const { questions, feedback, summary, ...execution } = viewExecution(app, checked, caller);
  const { judged } = checked;
  const judgements = checked.records.filter(isJudgement).map(toJudgement);
  return {
    ...execution,
    rulesVersion: judged?.rulesVersion ?? null,
    rules: judged?.judgement.rules ?? [],
    heldFor: judgements.find(({ number }) => number === 1)?.heldFor ?? [],
    approvals: viewApprovals(checked),
    draft: judged?.facts.draft ?? null,
    neededPerson: judged && neededPerson(judged),
    judgements,
  };
}
