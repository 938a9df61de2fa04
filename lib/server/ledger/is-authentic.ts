import type { App } from "../app";
import type { Reader } from "../db/connection";
import type { EntryWithRecord } from "../db/hot-path";
import type { EntryRow } from "../db/rows";
import type { Signer } from "../signing/signer";
import { hashEntry, hashRecord, sealOf } from "./hashes";

/** Something to read and to check seals with: a transaction, the view of a plan, or what `checking` gives. */
export type Checking = Reader & { signer: Pick<Signer, "mac"> };

export function checking({ db, signer }: App): App["db"] & Checking {
  return { ...db, signer };
}

/** Whether this install wrote the entry, whatever has become of its record. */
export function isSealed(signer: Checking["signer"], entry: EntryRow): boolean {
  return sealOf(signer, hashEntry(entry)) === entry.seal;
}

export function matchesHash({ salt, content, recordHash }: EntryWithRecord): boolean {
  return salt !== null && content !== null && hashRecord(salt, content) === recordHash;
}

/** Whether this install wrote the entry and its record, just as they stand. */
export function isAuthentic(signer: Checking["signer"], entry: EntryWithRecord): boolean {
  return matchesHash(entry) && isSealed(signer, entry);
}
