import type { Reader } from "../db/connection";
import { findEntriesOf } from "../db/hot-path";
import { parseRecord, type ExecutionRecord } from "./stored";

/** An execution's ledger records, oldest first, less those that were erased. */
export async function readRecords({ sql }: Reader, id: string): Promise<ExecutionRecord[]> {
  return (await findEntriesOf(sql, id)).flatMap(({ content }) => parseRecord(content) ?? []);
}
