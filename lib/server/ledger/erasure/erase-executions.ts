import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import { updateExecution } from "../../db/hot-path";
import type { ExecutionRow } from "../../db/rows";
import type { Transaction } from "../../db/write-queue";
import { loadChecked } from "../../executions/load-checked";
import { loadForChange } from "../../executions/load-execution";
import { CLOSED, recordChange } from "../../executions/record-change";
import { isOpenAt, statusAt, type WholeExecution } from "../../executions/stored";
import { readCarried } from "../../reports/carried";
import { recounter } from "../../reports/recount";
import { nextSeq } from "../append-entry";
import { blind } from "../hashes";
import { eraseRecords, type Cause } from "./erase-records";
import { pruneMessages } from "./prune-messages";

export interface ErasedExecutions {
  executions: number;
  /** How many of them were open. */
  cancelled: number;
  /** Those that do not match the ledger. Erasing them would wipe out the evidence, and sign what was put there. */
  refused: string[];
}

async function end(tx: Transaction, actor: Actor, execution: WholeExecution): Promise<WholeExecution> {
  const { row } = execution;
  if (isOpenAt(row, tx.now)) {
    return recordChange(tx, execution, { type: "cancelled", actor }, { ...CLOSED, status: "cancelled" });
  }
  if (statusAt(row, tx.now) === row.status) return execution;
  return recordChange(tx, execution, { type: "expired", actor }, { status: "expired", waitingFor: null });
}

/** An idempotency key often holds a name, and the request's hash would confirm a guess. Both must still be known again. */
function withoutContent(tx: Transaction, row: ExecutionRow): ExecutionRow {
  return {
    ...row,
    user: null,
    conversation: null,
    idempotencyKey: row.idempotencyKey === null ? null : blind(tx.signer, row.idempotencyKey),
    requestHash: blind(tx.signer, row.requestHash),
    claimKeyHash: null,
    lastSeq: nextSeq(tx),
    erasedAt: tx.now,
  };
}

async function loadIfSound(tx: Transaction, actor: Actor, id: string): Promise<WholeExecution | null> {
  try {
    return await loadForChange(tx, actor, id);
  } catch (error) {
    if (error instanceof ParaafError) return null;
    throw error;
  }
}

export async function eraseExecutions(tx: Transaction, cause: Cause, ids: string[]): Promise<ErasedExecutions> {
  const erased: ExecutionRow[] = [];
  const refused: string[] = [];
  const recount = recounter(tx, (await readCarried(tx))?.backToBack);
  for (const id of ids) {
    const execution = await loadIfSound(tx, cause.actor, id);
    if (!execution) {
      refused.push(id);
      continue;
    }
    const { row: ended } = await end(tx, cause.actor, execution);
    const counts = await recount(await loadChecked(tx, ended.seq));
    const row = withoutContent(tx, ended);
    await updateExecution(tx.sql, ended, row);
    await eraseRecords(tx, id, "execution", { ...cause, row, counts });
    erased.push(execution.row);
    tx.changed.add(id);
  }
  await tx.prisma.approval.deleteMany({ where: { executionId: { in: erased.map(({ id }) => id) } } });
  await tx.prisma.executionTag.deleteMany({ where: { executionSeq: { in: erased.map(({ seq }) => seq) } } });
  await pruneMessages(tx, erased);
  return { executions: erased.length, cancelled: erased.filter((row) => isOpenAt(row, tx.now)).length, refused };
}
