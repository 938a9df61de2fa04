import type { EntryWithRecord } from "../db/hot-path";
import type { Signer } from "../signing/signer";
import { hashEntry, hashRecord, sealOf } from "./hashes";

/** Whether this install wrote the entry and its record, just as they stand. */
export function isAuthentic(signer: Pick<Signer, "mac">, entry: EntryWithRecord): boolean {
  const { salt, content } = entry;
  if (!salt || !content) return false;
  return hashRecord(salt, content) === entry.recordHash && sealOf(signer, hashEntry(entry)) === entry.seal;
}
