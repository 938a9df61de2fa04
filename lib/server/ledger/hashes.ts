import type { EntryRow } from "../db/rows";
import { sha256 } from "../hashing";
import type { Signer } from "../signing/signer";

/** The salt goes when the content is erased, so that nobody can test a guess against the hash. */
export function hashRecord(salt: string, content: string): string {
  return sha256(`${salt}\n${content}`);
}

export function hashEntry(entry: Omit<EntryRow, "hash" | "seal">): string {
  return sha256(JSON.stringify([entry.seq, entry.at, entry.kind, entry.subject, entry.recordHash, entry.previousHash]));
}

export function sealOf(signer: Pick<Signer, "mac">, entryHash: string): string {
  return signer.mac("ledger-entry", entryHash);
}

/** What an erasure leaves of a text that must still be recognised. Without the key file, no guess can be tested. */
export function blind(signer: Pick<Signer, "mac">, text: string): string {
  return signer.mac("erased", text);
}
