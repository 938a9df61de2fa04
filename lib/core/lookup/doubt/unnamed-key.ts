import type { ConversationIndex } from "../index-conversation";
import { toSearchValue } from "../search-value";
import { observations } from "../sources/observed";
import { findMentions } from "../spellings/find-mentions";
import type { Whitelist } from "../types";

/** A key that the schema does not name was chosen by the model, so it needs a source as a value does. */
export function isKeyFound(key: string, index: ConversationIndex, whitelist: Whitelist): boolean {
  // As a member of its own enum, `due_date` is found in "due date".
  const field = { name: "", title: "", description: "", schema: { enum: [key] }, required: false, named: true };
  if (findMentions(toSearchValue(key, field), index.user()).length > 0) return true;
  if (!whitelist.sources.includes("observed")) return false;

  const { returned, passed } = index.results();
  const entered = Math.min(
    passed.byKey.get(key)?.[0]?.position ?? Infinity,
    passed.byValue.get(key)?.[0]?.position ?? Infinity,
  );
  const isReturned = returned.byKey
    .get(key)
    ?.slice(0, 100)
    .some(({ position }) => {
      const block = index.conversation[position];
      return position < entered && block?.kind === "result" && whitelist.admits(block.tool ?? "");
    });
  const [asValue] = isReturned ? [] : observations(toSearchValue(key), index, whitelist);
  return isReturned === true || asValue?.doubt === false;
}
