import type { Prisma } from "../../db/rows";
import { Mismatch } from "../mismatch";
import { PAGE } from "../read-chain";
import { findExecutionFaults } from "./execution-faults";
import { checkPage, type Sweep } from "./table-check";

async function rowIds({ app }: Sweep, where: Prisma.ExecutionWhereInput): Promise<string[]> {
  return (await app.db.prisma.execution.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

/** The executions that the ledger says were submitted in this stretch, and those that the table says were. */
async function idsIn(sweep: Sweep, seq: { gt: number; lte: number }): Promise<string[]> {
  const where = { seq, kind: "execution.submitted" };
  const submitted = await sweep.app.db.prisma.ledgerEntry.findMany({ where, orderBy: { seq: "asc" } });
  return [...new Set([...submitted.map(({ subject }) => subject), ...(await rowIds(sweep, { seq }))])];
}

/** An execution's row is never deleted, and is there before its approvals, so this needs no second look. */
async function checkStrayApprovals(sweep: Sweep): Promise<void> {
  let after: string | undefined;
  do {
    const approvals = await sweep.app.db.prisma.approval.findMany({
      where: { executionId: { gt: after } },
      select: { executionId: true },
      orderBy: { executionId: "asc" },
      take: PAGE,
    });
    const ids = approvals.map(({ executionId }) => executionId);
    const known = new Set(await rowIds(sweep, { id: { in: ids } }));
    const stray = ids.find((id) => !known.has(id));
    if (stray !== undefined) throw new Mismatch(`An approval of ${stray} is in no entry of the ledger.`);
    after = ids.at(-1);
    await sweep.rest();
  } while (after !== undefined);
}

/** Every execution against its records. `end` is the last entry that was verified. */
export async function checkExecutions(sweep: Sweep, end: number, onProgress: (seq: number) => void): Promise<void> {
  for (let seq = 0; seq < end; seq += PAGE) {
    await checkPage(sweep, await idsIn(sweep, { gt: seq, lte: Math.min(seq + PAGE, end) }), findExecutionFaults);
    onProgress(seq);
  }
  // These were submitted while the check ran, or were put there by someone else.
  const outside = await rowIds(sweep, { OR: [{ seq: { lt: 1 } }, { seq: { gt: end } }] });
  for (let start = 0; start < outside.length; start += PAGE) {
    await checkPage(sweep, outside.slice(start, start + PAGE), findExecutionFaults);
  }
  await checkStrayApprovals(sweep);
}
