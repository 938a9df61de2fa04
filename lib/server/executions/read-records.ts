import type { Store } from "../db/connection";
import type { EntryRow, RecordRow } from "../db/rows";
import { parseRecord, type ExecutionRecord } from "./stored";

export interface ExecutionEntry {
  entry: EntryRow & { record: RecordRow | null };
  /** Null once it is erased. */
  record: ExecutionRecord | null;
}

/** An execution's ledger entries, oldest first. */
export async function readEntries({ prisma }: Store, id: string): Promise<ExecutionEntry[]> {
  const entries = await prisma.ledgerEntry.findMany({
    where: { subject: id, kind: { startsWith: "execution." } },
    orderBy: { seq: "asc" },
    include: { record: true },
  });
  return entries.map((entry) => ({ entry, record: parseRecord(entry.record?.content) }));
}

/** An execution's ledger records, oldest first, less those that were erased. */
export async function readRecords(store: Store, id: string): Promise<ExecutionRecord[]> {
  return (await readEntries(store, id)).flatMap(({ record }) => record ?? []);
}
