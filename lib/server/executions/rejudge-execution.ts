import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import { rejudge } from "@/lib/core/steps/rejudge";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { actorOf } from "../ledger/append-entry";
import { log } from "../log";
import { changesAnything, loadCase, toJudged } from "./load-case";
import { loadForChange } from "./load-execution";
import { recordChange } from "./record-change";
import { isOpenAt, OPEN_STATUSES, type WholeExecution } from "./stored";
import { withOtherCalls } from "./with-other-calls";

/** Judges under the tools, rules and clock of this moment, and records the result if it differs. */
export async function rejudgeExecution(
  tx: Transaction,
  actor: Actor,
  execution: WholeExecution,
): Promise<WholeExecution> {
  const { facts, judgement } = execution.judged;
  const named = await loadCase(tx, execution);
  let step = await withOtherCalls(tx, execution.row, named, rejudge(named));
  // What a person released never runs with other arguments, as it would once a preset is withdrawn.
  if (
    judgement.verdict === "cleared" &&
    facts.approvals.length > 0 &&
    step.judgement.verdict === "cleared" &&
    step.judgement.digest !== judgement.digest
  ) {
    step = rejudge({ ...named, facts: { ...step.facts, revised: true } });
  }
  if (!changesAnything(execution.judged, step)) return execution;
  return recordChange(tx, execution, { type: "rejudged", actor: actorOf(actor), judged: toJudged(named, step) });
}

const AT_A_TIME = 16;

/**
 * After a change of settings, in small transactions so that agents are not kept waiting. If the process dies
 * halfway nothing slips through, because a review and a claim both judge again.
 */
export async function rejudgeOpenExecutions(
  app: App,
  actor: Actor,
  scope: { provider?: string; tool?: string; user?: string } = {},
): Promise<void> {
  const open = await app.db.prisma.execution.findMany({
    where: { ...scope, status: { in: OPEN_STATUSES }, expiresAt: { gt: new Date().toISOString() } },
    select: { id: true },
  });
  const rejudgeOne = ({ id }: { id: string }): Promise<void> =>
    app
      .transaction(async (tx) => {
        const execution = await loadForChange(tx, actor, id);
        if (isOpenAt(execution.row, tx.now)) await rejudgeExecution(tx, actor, execution);
      })
      .catch((error: unknown) => {
        if (!(error instanceof ParaafError)) throw error;
        log.warn({ execution: id, code: error.code }, "An open execution could not be judged again");
      });
  for (let start = 0; start < open.length; start += AT_A_TIME) {
    await Promise.all(open.slice(start, start + AT_A_TIME).map(rejudgeOne));
  }
}
