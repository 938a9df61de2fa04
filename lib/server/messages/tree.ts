// A conversation is stored as a tree whose nodes are named by their content: messages, and lists of nodes. A message
// that is added, edited or dropped changes only the lists above it, so all the rest is stored once.
import type { JsonObject } from "@/lib/contract/json";
import { sha256 } from "../hashing";

export interface TreeNode {
  hash: string;
  /** A message, which is a JSON object, or a JSON array of the hashes of other nodes. */
  content: string;
}

export interface Branch extends TreeNode {
  children: Branch[];
}

const LONGEST_LIST = 64;

function branch(content: string, children: Branch[] = []): Branch {
  return { hash: sha256(content), content, children };
}

/** A list ends where a node's own hash says so, about one in sixteen. Cuts by position would all move with a window. */
function intoLists(nodes: readonly Branch[]): Branch[] {
  const lists: Branch[] = [];
  let listed: Branch[] = [];
  for (const [index, node] of nodes.entries()) {
    const length = listed.push(node);
    const ends = (length > 1 && node.hash.startsWith("0")) || length === LONGEST_LIST || index === nodes.length - 1;
    if (!ends) continue;
    lists.push(branch(JSON.stringify(listed.map(({ hash }) => hash)), listed));
    listed = [];
  }
  return lists;
}

/** The root; null if there are no messages. */
export function treeOver(messages: readonly JsonObject[]): Branch | null {
  let level = messages.map((message) => branch(JSON.stringify(message)));
  while (level.length > 1) level = intoLists(level);
  return level[0] ?? null;
}

/** The hashes that an intact node lists; null if it is a message. */
export function listedIn({ content }: TreeNode): string[] | null {
  return content.startsWith("[") ? (JSON.parse(content) as string[]) : null;
}

export function isIntact({ hash, content }: TreeNode): boolean {
  return sha256(content) === hash;
}

export function lengthOf(nodes: readonly TreeNode[]): number {
  return nodes.reduce((sum, { content }) => sum + content.length, 0);
}
