import type { Block, Conversation } from "@/lib/contract/conversation";
import { canonicalText } from "../digest";

/** By what was said, so that a moved cache mark or a new system prompt is no new message. */
function spokenIn(conversation: Conversation): (Block & { key: string })[] {
  return conversation
    .filter(({ kind }) => kind !== "system" && kind !== "other")
    .map((block) => {
      const content = block.kind === "call" ? block.tool + canonicalText(block.arguments) : block.text;
      return { ...block, key: `${block.kind} ${content}` };
    });
}

export interface Unjudged {
  /** The index of the first message to append. */
  from: number;
  /** All that was judged is still there, in its order. */
  isIntact: boolean;
  /** Some words of the user's that were judged are gone, as after a rewind. */
  losesWords: boolean;
}

/**
 * Where a host's whole history goes beyond what an execution was judged on. The history may have been trimmed. In
 * doubt a message is new: to read one twice does little harm, and to miss a stop does much.
 */
export function unjudgedIn(history: Conversation, judged: Conversation): Unjudged {
  const [known, given] = [spokenIn(judged), spokenIn(history)];
  const keys = known.map(({ key }) => key);
  let next = 0;
  let matched = 0;
  for (const { key } of given) {
    const position = keys.indexOf(key, next);
    if (position < 0) break;
    next = position + 1;
    matched++;
  }
  const afterMatched = (given[matched - 1]?.message ?? -1) + 1;
  const givenKeys = new Set(given.map(({ key }) => key));
  return {
    from: matched === given.length ? Infinity : Math.min(afterMatched, given[matched]?.message ?? 0),
    isIntact: matched === known.length,
    losesWords: known.some(({ kind, key }) => kind === "user" && !givenKeys.has(key)),
  };
}
