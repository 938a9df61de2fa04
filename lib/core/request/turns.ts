import type { ConversationIndex } from "../lookup/index-conversation";
import { lazy } from "../lookup/text/lazy";
import type { Passage } from "../lookup/text/passage";
import { rememberInJudgement } from "../remember";
import { readPrompt, type Prompt } from "./prompt";

/** One text of the user's, with what the assistant said just before it. */
export interface Turn {
  passage: Passage;
  before: Passage[];
  /** Null where the user follows on their own words. */
  prompt: () => Prompt | null;
}

export const turnsOf = rememberInJudgement((index: ConversationIndex): Turn[] => {
  const replies = index.assistant().passages;
  let next = 0;
  return index.user().passages.flatMap((passage): Turn[] => {
    if (passage.text.trim() === "") return [];
    const first = next;
    while ((replies[next]?.origin.position ?? Infinity) < passage.origin.position) next++;
    const before = replies.slice(first, next).filter(({ text }) => text.trim() !== "");
    const reply = before.at(-1);
    return [{ passage, before, prompt: lazy(() => (reply ? readPrompt(reply) : null)) }];
  });
});

export function turnOf(passage: Passage, index: ConversationIndex): Turn | undefined {
  return turnsOf(index).findLast((turn) => turn.passage === passage);
}
