import { rememberByIdentity } from "@/lib/core/remember";
import { opensWithYes } from "@/lib/core/request/agreement";
import type { ConversationIndex } from "../index-conversation";
import { indexTexts, type TextIndex } from "../text/text-index";

/** An assistant message that the user replied to. */
export interface Proposal {
  words: TextIndex;
  /** All that the user has said since. */
  since: TextIndex;
  /** The reply opens with a yes. */
  isAccepted: boolean;
}

const MOST_PROPOSALS = 4;

/** The last few, newest first. */
export const proposalsIn = rememberByIdentity((index: ConversationIndex): Proposal[] => {
  const [user, assistant] = [index.user(), index.assistant()];
  const proposals: Proposal[] = [];
  let answered = user.passages.length;
  for (const passage of assistant.passages.toReversed()) {
    const first = user.passages.findLastIndex(({ origin }) => origin.position < passage.origin.position) + 1;
    const reply = user.passages[first];
    // Of the messages in one turn, the user replies to the last.
    if (!reply || first === answered) continue;
    answered = first;
    const since = indexTexts(user.passages.slice(first), user);
    proposals.push({ words: indexTexts([passage], assistant), since, isAccepted: opensWithYes(reply) });
    if (proposals.length === MOST_PROPOSALS) break;
  }
  return proposals;
});
