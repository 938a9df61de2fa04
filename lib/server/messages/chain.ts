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

  let known: RunEnd | undefined;
  for (const end of await findRunEnds(tx.sql, thread)) {
    if (hashes[end.length - 1] === end.hash && end.length > (known?.length ?? 0)) known = end;
  }
  if (known?.hash !== hash) {
    const added = `[${texts.slice(known?.length ?? 0).join(",")}]`;
    await insertRow(tx.sql, "MessageRun", {
      hash,
      parent: known?.hash ?? null,
      thread,
      length: texts.length,
      messages: added,
    });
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
