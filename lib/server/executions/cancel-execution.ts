import type { Caller, LinkHolder } from "@/lib/contract/access";
import type { Execution } from "@/lib/contract/execution";
import type { App } from "../app";
import { actorOf } from "../ledger/append-entry";
import { loadForChange } from "./load-execution";
import { CLOSED, recordChange } from "./record-change";
import { isOpenAt, notPending } from "./stored";
import { viewExecution } from "./view-execution";

/** Cancelling twice is harmless, so that an agent can retry. The user's no is kept as a rejection: it must not be retried. */
export async function cancelExecution(app: App, caller: Caller | LinkHolder, id: string): Promise<Execution> {
  const cancelled = await app.transaction(async (tx) => {
    const execution = await loadForChange(tx, caller, id);
    if (execution.row.status === "cancelled") return execution;
    if (!isOpenAt(execution.row, tx.now)) throw notPending(execution.row, tx.now, "cancelled");
    const rejection =
      caller.type === "user" ? { reason: "The user declined.", by: caller.name, at: tx.now } : undefined;
    return recordChange(
      tx,
      execution,
      { type: "cancelled", actor: actorOf(caller), rejection },
      { ...CLOSED, status: "cancelled" },
    );
  });
  return viewExecution(app, cancelled);
}
