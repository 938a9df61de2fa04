import type { PersonCaller } from "@/lib/contract/access";
import type { Execution } from "@/lib/contract/execution";
import type { RejectionRequest } from "@/lib/contract/review";
import type { App } from "../app";
import { actorOf } from "../ledger/append-entry";
import { loadForChange } from "./load-execution";
import { CLOSED, recordChange } from "./record-change";
import { isOpenAt, notPending } from "./stored";
import { viewExecution } from "./view-execution";

export async function rejectExecution(
  app: App,
  person: PersonCaller,
  id: string,
  { reason, comment }: RejectionRequest,
): Promise<Execution> {
  const rejected = await app.transaction(async (tx) => {
    const execution = await loadForChange(tx, person, id);
    if (!isOpenAt(execution.row, tx.now)) throw notPending(execution.row, tx.now, "rejected");
    const rejection = { reason, by: person.name, at: tx.now };
    return recordChange(
      tx,
      execution,
      { type: "rejected", actor: actorOf(person), rejection, comment: comment?.trim() || undefined },
      { ...CLOSED, status: "rejected" },
    );
  });
  return viewExecution(app, rejected, person);
}
