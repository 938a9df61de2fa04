import type { EntryRow, RecordRow } from "../db/rows";
import type { Signer } from "../signing/signer";
import { hashEntry, hashRecord, sealOf } from "./hashes";

/** Whether this install wrote the entry and its record, just as they stand. */
export function isAuthentic(signer: Signer, entry: EntryRow & { record: RecordRow | null }): boolean {
  const { salt, content } = entry.record ?? {};
  if (!salt || !content) return false;
  return hashRecord(salt, content) === entry.recordHash && sealOf(signer, hashEntry(entry)) === entry.seal;
}
