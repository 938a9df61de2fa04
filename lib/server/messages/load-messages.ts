import { ParaafError } from "@/lib/contract/errors";
import type { JsonObject } from "@/lib/contract/json";
import type { Reader } from "../db/connection";
import { findNodes } from "../db/message-nodes";
import { rootOf, type Root } from "./names";
import { findChain } from "./runs";
import { isIntact, lengthOf, listedIn, type TreeNode } from "./tree";

/** Level by level. All the messages of a tree lie at one depth. */
async function findTree({ sql, weigh }: Reader, { thread, hash }: Root): Promise<JsonObject[] | null> {
  for (let level = [hash]; ;) {
    const found = await findNodes(sql, thread, [...new Set(level)]);
    const intact = new Map(found.filter(isIntact).map((node): [string, TreeNode] => [node.hash, node]));
    const nodes = level.flatMap((each) => intact.get(each) ?? []);
    if (nodes.length < level.length) return null;
    // What a conversation repeats is read once, and judged each time.
    weigh?.(lengthOf(nodes) - lengthOf(found));
    level = nodes.flatMap((node) => listedIn(node) ?? []);
    if (level.length === 0) return nodes.map(({ content }) => JSON.parse(content) as JsonObject);
  }
}

/** The messages that a judgement names. Null if what is stored is not just what it read. */
export async function findMessages(store: Reader, name: string | null): Promise<JsonObject[] | null> {
  if (name === null) return [];
  const root = rootOf(name);
  return root ? findTree(store, root) : findChain(store, name);
}

export async function loadMessages(store: Reader, name: string | null): Promise<JsonObject[]> {
  const messages = await findMessages(store, name);
  if (messages) return messages;
  throw new ParaafError("conflict", "The stored messages do not match the ledger. Run `paraaf audit verify`.");
}
