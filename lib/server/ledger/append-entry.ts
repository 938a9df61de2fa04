import { randomUUID } from "node:crypto";
import type { Caller } from "@/lib/contract/access";
import type { Actor } from "@/lib/contract/history";
import { insertRow } from "../db/hot-path";
import type { Transaction } from "../db/write-queue";
import { hashEntry, hashRecord, sealOf } from "./hashes";

export const COMMAND_LINE: Actor = { type: "command", name: "paraaf" };
export const SYSTEM: Actor = { type: "system", name: "paraaf" };

export function actorOf({ type, name }: Caller | Actor): Actor {
  return { type, name };
}

export interface Change<Content> {
  /** NOUN.VERB, such as "key.revoked". */
  kind: `${string}.${string}`;
  /** The id of what changed. It stays after an erasure, so it is never personal data. */
  subject: string;
  record: Content;
}

export function nextSeq(tx: Transaction): number {
  return tx.head.seq + 1;
}

export async function appendEntry<Content extends { actor: Actor }>(
  tx: Transaction,
  change: Change<Content>,
): Promise<void> {
  const seq = nextSeq(tx);
  const salt = randomUUID();
  const content = JSON.stringify(change.record);
  const { kind, subject } = change;
  const entry = { seq, at: tx.now, kind, subject, recordHash: hashRecord(salt, content), previousHash: tx.head.hash };
  const hash = hashEntry(entry);
  await insertRow(tx.sql, "LedgerEntry", { ...entry, hash, seal: sealOf(tx.signer, hash) });
  await insertRow(tx.sql, "LedgerRecord", { seq, salt, content });
  tx.head = { ...tx.head, seq, hash };
}

/** For a change of tools or rules: it also makes every instance read those again. */
export async function appendSettingsEntry<Content extends { actor: Actor }>(
  tx: Transaction,
  change: Change<Content>,
): Promise<void> {
  await appendEntry(tx, change);
  tx.head = { ...tx.head, settings: tx.head.hash };
}
