import type { Block, Conversation } from "@/lib/contract/conversation";
import type { Facts } from "@/lib/core/case";
import { indexResults, type ResultIndex } from "./results/index-results";
import { lazy } from "./text/lazy";
import { toPassage, type Passage } from "./text/passage";
import { indexTexts, type TextIndex } from "./text/text-index";

/** Made once for each judgement. A part costs nothing until it is first asked for. */
export interface ConversationIndex {
  conversation: Conversation;
  user: () => TextIndex;
  assistant: () => TextIndex;
  /** System text, attachments, reasoning and results that are no source. Read only to say where a value does stand. */
  excluded: () => TextIndex;
  results: () => ResultIndex;
  /** An index of other passages, read by the same clock and locale. */
  over: (passages: readonly Passage[]) => TextIndex;
  /** What the user said in a message that a revision added is an answer. */
  sourceOf: (message: number) => "instruction" | "user_answer";
}

function isExcluded(block: Block): boolean {
  if (block.kind === "result") return block.error || block.call === null;
  return block.kind === "system" || block.kind === "other";
}

export function indexConversation(
  conversation: Conversation,
  { locale, timeZone, arrivals }: Pick<Facts, "locale" | "timeZone" | "arrivals">,
): ConversationIndex {
  const over = (passages: readonly Passage[]): TextIndex =>
    indexTexts(passages, ({ origin }) => {
      const at = (arrivals.findLast(({ from }) => from <= origin.message) ?? arrivals[0])?.at;
      return { locale, timeZone, now: at ? Date.parse(at) : null };
    });

  const textsWhere = (wanted: (block: Block) => boolean): (() => TextIndex) =>
    lazy(() => {
      const passages: Passage[] = [];
      conversation.forEach((block, position) => {
        if (block.kind === "call" || !wanted(block)) return;
        passages.push(toPassage({ message: block.message, block: block.block, position }, block.text));
      });
      return over(passages);
    });

  return {
    conversation,
    user: textsWhere((block) => block.kind === "user"),
    assistant: textsWhere((block) => block.kind === "assistant"),
    excluded: textsWhere(isExcluded),
    results: lazy(() => indexResults(conversation, over)),
    over,
    sourceOf: (message) => (message >= (arrivals[1]?.from ?? Infinity) ? "user_answer" : "instruction"),
  };
}
