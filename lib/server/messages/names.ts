import type { ExecutionRow } from "../db/rows";
import { sha256 } from "../hashing";

/** Messages are shared within a thread only, so an erasure looks no further. With no conversation, a call has its own. */
export function threadOf({ agent, conversation, id }: Pick<ExecutionRow, "agent" | "conversation" | "id">): string {
  return sha256(JSON.stringify(conversation === null ? [agent, null, id] : [agent, conversation]));
}

export interface Root {
  thread: string;
  hash: string;
}

/** What a judgement records of its messages. */
export function nameOf({ thread, hash }: Root): string {
  return `${thread}/${hash}`;
}

/** Null for a name that release 0.1.0 gave, which is the hash of a run. */
export function rootOf(name: string): Root | null {
  const [thread = "", hash] = name.split("/");
  return hash === undefined ? null : { thread, hash };
}
