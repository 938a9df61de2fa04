import type { Actor } from "@/lib/contract/history";
import type { OutcomeReport } from "@/lib/contract/submission";
import { updateExecution } from "../../db/hot-path";
import type { Transaction } from "../../db/write-queue";
import type { ExecutionRecord, StoredExecution } from "../../executions/stored";
import { appendEntry, nextSeq } from "../append-entry";

/** A call that was erased while it ran still gets its end. The result is content, so it is not kept. */
export async function closeErased(
  tx: Transaction,
  actor: Actor,
  { row: before }: StoredExecution,
  status: OutcomeReport["status"],
): Promise<StoredExecution> {
  const row = { ...before, status, lastSeq: nextSeq(tx), updatedAt: tx.now };
  await updateExecution(tx.sql, before, row);
  const record: ExecutionRecord = { type: status, actor, row };
  await appendEntry(tx, { kind: `execution.${status}`, subject: row.id, record });
  return { row, judged: null };
}
