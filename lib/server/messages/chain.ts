import type { JsonObject } from "@/lib/contract/json";
import type { Store } from "../db/connection";
import { findRunEnds, findRunsUpTo, insertRow, type RunEnd } from "../db/hot-path";
import type { ExecutionRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { sha256 } from "../hashing";

/** An execution with no conversation has a chain of its own. */
export function threadOf({ agent, conversation, id }: Pick<ExecutionRow, "agent" | "conversation" | "id">): string {
  return sha256(JSON.stringify(conversation === null ? [agent, null, id] : [agent, conversation]));
}

/** The hash after each message. */
export function chainHashes(start: string, texts: readonly string[]): string[] {
  let hash = start;
  return texts.map((text) => (hash = sha256(hash + text)));
}

/**
 * A run is reused whole or not at all, and a host that edits its history mostly edits the end of it, as when it moves
 * a cache mark. So a fork is cut 1, 2, 4 and so on messages before its end, and the next fork keeps all but the tail.
 */
function endsNearTail(start: number, length: number): number[] {
  const ends = [length];
  for (let tail = 1; length - tail > start; tail *= 2) ends.unshift(length - tail);
  return ends;
}

/** Stores what the thread does not hold yet, and gives the hash that names the whole conversation. */
export async function storeMessages(
  tx: Transaction,
  thread: string,
  messages: readonly JsonObject[],
): Promise<string | null> {
  const texts = messages.map((message) => JSON.stringify(message));
  const hashes = chainHashes(thread, texts);
  const hash = hashes.at(-1);
  if (hash === undefined) return null;

  const stored = await findRunEnds(tx.sql, thread);
  let known: RunEnd | undefined;
  for (const end of stored) {
    if (hashes[end.length - 1] === end.hash && end.length > (known?.length ?? 0)) known = end;
  }
  let start = known?.length ?? 0;
  if (start === texts.length) return hash;

  const forks = stored.some((end) => end.length > start);
  for (const end of forks ? endsNearTail(start, texts.length) : [texts.length]) {
    await insertRow(tx.sql, "MessageRun", {
      hash: hashes[end - 1] ?? hash,
      parent: hashes[start - 1] ?? null,
      thread,
      length: end,
      messages: `[${texts.slice(start, end).join(",")}]`,
    });
    start = end;
  }
  return hash;
}

export async function loadMessages(store: Store, hash: string | null): Promise<JsonObject[]> {
  if (hash === null) return [];
  return (await findRunsUpTo(store.sql, hash)).flatMap((run) => JSON.parse(run.messages) as JsonObject[]);
}

export function hashOfMessages(thread: string, messages: readonly JsonObject[]): string | null {
  const texts = messages.map((message) => JSON.stringify(message));
  return chainHashes(thread, texts).at(-1) ?? null;
}
