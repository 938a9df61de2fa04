import type { Block, Conversation } from "@/lib/contract/conversation";
import { canonicalText } from "../digest";

type Spoken = Block & { key: string };

/** By what was said, so that a moved cache mark or a new system prompt is no new message. */
function spokenIn(conversation: Conversation): Spoken[] {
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

/** How many blocks at the history's start were judged, in that order. */
function countJudged(given: readonly Spoken[], known: readonly Spoken[]): number {
  const keys = known.map(({ key }) => key);
  let next = 0;
  const firstNew = given.findIndex(({ key }) => (next = keys.indexOf(key, next) + 1) === 0);
  return firstNew < 0 ? given.length : firstNew;
}

/** How many blocks lead up to and with the user's last judged words. Appended again, those would ask anew. */
function countThroughLastWords(given: readonly Spoken[], known: readonly Spoken[]): number {
  const last = known.findLastIndex(({ kind }) => kind === "user");
  const isLast = ({ key }: Spoken): boolean => key === known[last]?.key;
  const positions = given.flatMap((block, position) => (isLast(block) ? [position] : []));
  const position = positions[known.filter(isLast).length - 1] ?? -1;
  const [asked, askedThen] = [given[position - 1], known[last - 1]];
  const answersAnother = asked?.kind === "assistant" && askedThen?.kind === "assistant" && asked.key !== askedThen.key;
  return answersAnother ? 0 : position + 1;
}

/**
 * Where a host's whole history goes beyond what an execution was judged on. The history may have been trimmed or
 * summarised. In doubt a message is new, since it may be a stop.
 */
export function unjudgedIn(history: Conversation, judged: Conversation): Unjudged {
  const [known, given] = [spokenIn(judged), spokenIn(history)];
  const inOrder = countJudged(given, known);
  const count = Math.max(inOrder, countThroughLastWords(given, known));
  const firstNew = given[count];
  const givenKeys = new Set(given.map(({ key }) => key));
  return {
    from: firstNew ? Math.min((given[count - 1]?.message ?? -1) + 1, firstNew.message) : Infinity,
    isIntact: inOrder === known.length,
    losesWords: known.some(({ kind, key }) => kind === "user" && !givenKeys.has(key)),
  };
}
