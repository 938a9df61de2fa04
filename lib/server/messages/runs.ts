// Release 0.1.0 stored a conversation as a chain of runs of messages. They are read, checked and erased, never written.
import type { JsonObject } from "@/lib/contract/json";
import type { Reader } from "../db/connection";
import { findRunsUpTo } from "../db/hot-path";
import type { MessageRunRow } from "../db/rows";
import { sha256 } from "../hashing";

/** None if the run was damaged. */
export function messagesOf(run: MessageRunRow): JsonObject[] {
  try {
    return [...(JSON.parse(run.messages) as JsonObject[])];
  } catch {
    return [];
  }
}

export function chainHash(start: string, messages: readonly JsonObject[]): string {
  return messages.reduce((hash: string, message) => sha256(hash + JSON.stringify(message)), start);
}

/** Null unless the chain is whole and unchanged. */
export async function findChain({ sql }: Reader, hash: string): Promise<JsonObject[] | null> {
  const runs = await findRunsUpTo(sql, hash);
  const messages = runs.flatMap(messagesOf);
  return runs[0] && messages.length > 0 && chainHash(runs[0].thread, messages) === hash ? messages : null;
}
