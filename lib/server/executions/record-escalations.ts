import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { SYSTEM } from "../ledger/append-entry";
import { waitingFor } from "../queue/waiting-for";
import { loadAsRecorded } from "./load-execution";
import { planEscalation } from "./plan-escalation";
import { recordChange } from "./record-change";
import { statusAt } from "./stored";

const AT_A_TIME = 200;

async function escalate(tx: Transaction, executionId: string): Promise<void> {
  // Of several instances, only one deletes the row.
  const { count } = await tx.prisma.escalation.deleteMany({ where: { executionId, dueAt: { lte: tx.now } } });
  if (count === 0) return;
  const stored = await loadAsRecorded(tx, SYSTEM, executionId).catch((error: unknown) => {
    // One that does not match the ledger is left for `paraaf audit verify` to name.
    if (!(error instanceof ParaafError)) throw error;
  });
  if (!stored?.judged || statusAt(stored.row, tx.now) !== "pending") return;
  const { row, judged } = stored;
  const waiting = waitingFor(judged.judgement, row.user, tx.now);
  if (waiting === row.waitingFor) await planEscalation(tx, row, judged.judgement);
  else await recordChange(tx, { row, judged }, { type: "escalated", actor: SYSTEM }, { waitingFor: waiting });
}

/** The second group may approve without this. Recording it puts the call in their queue and its history, and tells them. */
export async function recordEscalations(app: App): Promise<void> {
  const where = { dueAt: { lte: new Date().toISOString() } };
  const due = await app.db.prisma.escalation.findMany({ where, take: AT_A_TIME });
  await Promise.all(due.map(({ executionId }) => app.transaction((tx) => escalate(tx, executionId))));
}
