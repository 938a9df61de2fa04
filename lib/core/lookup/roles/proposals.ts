import { rememberByIdentity } from "@/lib/core/remember";
import { opensWithYes } from "@/lib/core/request/agreement";
import { turnsOf } from "@/lib/core/request/turns";
import type { ConversationIndex } from "../index-conversation";
import { indexTexts, type TextIndex } from "../text/text-index";

/** What the assistant said in a turn that the user replied to. */
export interface Proposal {
  words: TextIndex;
  /** All that the user has said since. */
  since: TextIndex;
  /** It asked for a yes, and the reply opens with one. */
  isAccepted: boolean;
}

const MOST_PROPOSALS = 4;

/** The last few, newest first. */
export const proposalsIn = rememberByIdentity((index: ConversationIndex): Proposal[] => {
  const user = index.user();
  return turnsOf(index)
    .filter(({ before }) => before.length > 0)
    .slice(-MOST_PROPOSALS)
    .reverse()
    .map(({ passage, before, prompt }) => ({
      words: indexTexts(before.slice(-1), index.assistant()),
      since: indexTexts(user.passages.slice(user.passages.indexOf(passage)), user),
      isAccepted: opensWithYes(passage) && (prompt()?.proposals.length ?? 0) > 0,
    }));
});
