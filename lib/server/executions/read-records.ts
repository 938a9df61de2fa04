import type { Store } from "../db/connection";
import { parseRecord, type ExecutionRecord } from "./stored";

/** An execution's ledger records, oldest first, less those that were erased. */
export async function readRecords({ prisma }: Store, id: string): Promise<ExecutionRecord[]> {
  const entries = await prisma.ledgerEntry.findMany({
    where: { subject: id, kind: { startsWith: "execution." } },
    orderBy: { seq: "asc" },
    include: { record: true },
  });
  return entries.flatMap((entry) => parseRecord(entry.record?.content) ?? []);
}
