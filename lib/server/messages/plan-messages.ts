import type { JsonObject } from "@/lib/contract/json";
import { findNodeHashes } from "../db/message-nodes";
import type { View } from "../plans/view";
import { loadMessages } from "./load-messages";
import { nameOf } from "./names";
import { lengthOf, treeOver, type Branch } from "./tree";

/** So little is sooner written again than asked after. The database keeps the first copy. */
const FEW = { nodes: 12, characters: 16 * 2 ** 10 };

function allUnder(node: Branch): Branch[] {
  return [node, ...node.children.flatMap(allUnder)];
}

/** From the top down, since all that lies under a stored node is stored. */
async function unstoredUnder({ sql }: View, thread: string, root: Branch): Promise<Branch[]> {
  const all = allUnder(root);
  if (all.length <= FEW.nodes && lengthOf(all) <= FEW.characters) return all;
  const unstored = new Map<string, Branch>();
  const leanedOn: string[] = [];
  for (let level = [root]; level.length > 0;) {
    const stored = new Set(
      await findNodeHashes(
        sql.pinned,
        thread,
        level.map(({ hash }) => hash),
      ),
    );
    leanedOn.push(...stored);
    const missing = level.filter(({ hash }) => !stored.has(hash));
    for (const node of missing) unstored.set(node.hash, node);
    level = missing.flatMap(({ children }) => children);
  }
  // This read is checked at the commit, in case an erasure takes those nodes before then.
  const kept = await findNodeHashes(sql.all, thread, leanedOn);
  return kept.length === new Set(leanedOn).size ? [...unstored.values()] : all;
}

export function nameOfMessages(thread: string, messages: readonly JsonObject[]): string | null {
  const root = treeOver(messages);
  return root && nameOf({ thread, hash: root.hash });
}

/** Plans to store what the thread does not hold yet, and gives the name of the whole conversation. */
export async function planMessages(view: View, thread: string, messages: JsonObject[]): Promise<string | null> {
  const root = treeOver(messages);
  if (!root) return null;
  for (const { hash, content } of await unstoredUnder(view, thread, root))
    view.trace.nodes.push({ thread, hash, content });
  const name = nameOf({ thread, hash: root.hash });
  view.conversations.set(name, messages);
  return name;
}

/** Also gives those that the plan has yet to store. */
export async function messagesIn(view: View, name: string | null): Promise<JsonObject[]> {
  const messages = view.conversations.get(name) ?? (await loadMessages(view, name));
  view.conversations.set(name, messages);
  return messages;
}
