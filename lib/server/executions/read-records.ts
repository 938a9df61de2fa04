import type { Reader } from "../db/connection";
import { findEntriesOf, type EntryWithRecord } from "../db/hot-path";
import { parseRecord, type ExecutionRecord } from "./stored";

export interface ExecutionEntry {
  entry: EntryWithRecord;
  /** Null once it is erased. */
  record: ExecutionRecord | null;
}

/** An execution's ledger entries, oldest first. */
export async function readEntries({ sql }: Reader, id: string): Promise<ExecutionEntry[]> {
  return (await findEntriesOf(sql, id)).map((entry) => ({ entry, record: parseRecord(entry.content) }));
}

/** An execution's ledger records, oldest first, less those that were erased. */
export async function readRecords(store: Reader, id: string): Promise<ExecutionRecord[]> {
  return (await readEntries(store, id)).flatMap(({ record }) => record ?? []);
}
