import type { Caller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Execution } from "@/lib/contract/execution";
import type { OutcomeReport } from "@/lib/contract/submission";
import type { App } from "../app";
import { actorOf } from "../ledger/append-entry";
import { closeErased } from "../ledger/erasure/close-erased";
import { loadAsRecorded } from "./load-execution";
import { recordChange } from "./record-change";
import { requireWhole, statusAt } from "./stored";
import { viewExecution } from "./view-execution";

/** The first outcome stands. Reporting the same status again is harmless, so that an agent can retry. */
export async function reportOutcome(app: App, caller: Caller, id: string, report: OutcomeReport): Promise<Execution> {
  const ended = await app.transaction(async (tx) => {
    const execution = await loadAsRecorded(tx, caller, id);
    const status = statusAt(execution.row, tx.now);
    if (status === report.status) return execution;
    if (status !== "running")
      throw new ParaafError("not_running", `${id} is ${status}; only a running execution takes an outcome.`);
    if (execution.row.erasedAt !== null) return closeErased(tx, actorOf(caller), execution, report.status);
    const outcome = { ...report, by: caller.name, at: tx.now };
    return recordChange(
      tx,
      requireWhole(execution),
      { type: report.status, actor: actorOf(caller), outcome },
      { status: report.status },
    );
  });
  return viewExecution(app, ended, caller);
}
