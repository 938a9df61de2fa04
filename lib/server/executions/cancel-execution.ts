import type { Caller } from "@/lib/contract/access";
import type { Execution } from "@/lib/contract/execution";
import type { App } from "../app";
import { actorOf } from "../ledger/append-entry";
import { loadForChange } from "./load-execution";
import { CLOSED, recordChange } from "./record-change";
import { isOpenAt, notPending } from "./stored";
import { viewExecution } from "./view-execution";

/** Cancelling twice is harmless, so that an agent can retry. */
export async function cancelExecution(app: App, agent: Caller, id: string): Promise<Execution> {
  const cancelled = await app.transaction(async (tx) => {
    const execution = await loadForChange(tx, agent, id);
    if (execution.row.status === "cancelled") return execution;
    if (!isOpenAt(execution.row, tx.now)) throw notPending(execution.row, tx.now, "cancelled");
    return recordChange(
      tx,
      execution,
      { type: "cancelled", actor: actorOf(agent) },
      { ...CLOSED, status: "cancelled" },
    );
  });
  return viewExecution(app, cancelled);
}
