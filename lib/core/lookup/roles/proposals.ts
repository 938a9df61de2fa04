import { rememberInJudgement } from "@/lib/core/remember";
import { opensWithYes } from "@/lib/core/request/agreement";
import { turnsOf } from "@/lib/core/request/turns";
import type { ConversationIndex } from "../index-conversation";
import { toSearchValue } from "../search-value";
import { findMentions } from "../spellings/find-mentions";
import { lazy } from "../text/lazy";
import type { Passage } from "../text/passage";
import { indexTexts, type TextIndex } from "../text/text-index";
import type { Around, Held } from "./held";

/** What the assistant said in a turn that the user replied to. */
export interface Proposal {
  words: TextIndex;
  /** All that the user has said since. */
  since: TextIndex;
  /** It asked for a yes, and the reply opens with one. */
  isAccepted: () => boolean;
}

const MOST_PROPOSALS = 4;
/** The reply to a longer message may be about any part of it. */
const LONGEST_QUESTION = 200;

/** The last few, newest first. */
export const proposalsIn = rememberInJudgement((index: ConversationIndex): Proposal[] => {
  const user = index.user();
  return turnsOf(index)
    .filter(({ before }) => before.length > 0)
    .slice(-MOST_PROPOSALS)
    .reverse()
    .map(({ passage, before, prompt }) => ({
      words: indexTexts(before.slice(-1), index.assistant()),
      since: indexTexts(user.passages.slice(user.passages.indexOf(passage)), user),
      isAccepted: lazy(() => opensWithYes(passage) && (prompt()?.proposals.length ?? 0) > 0),
    }));
});

/** Whether a message is the reply to a proposal that has these words, and is no yes. */
export function isObjectedTo(words: string, reply: Passage, { index }: Around): boolean {
  return proposalsIn(index).some(
    (proposal) =>
      proposal.since.passages[0] === reply &&
      proposal.words.passages.some(({ text }) => text.length <= LONGEST_QUESTION && text.trimEnd().endsWith("?")) &&
      findMentions(toSearchValue(words), proposal.words).length > 0 &&
      !opensWithYes(reply),
  );
}

/** The value with its mentions in a proposal that the user has since said yes to. Null if there is none. */
export function asAgreedTo(value: Held, { index }: Around): Held | null {
  const said = Math.max(...value.mentions.map(({ passage }) => passage.origin.position));
  const last = proposalsIn(index).find(({ isAccepted }) => isAccepted());
  const isSince = last?.since.passages.length === 1 && last.words.passages.some(({ origin }) => origin.position > said);
  const mentions = isSince ? findMentions(value.sought, last.words) : [];
  return mentions.length > 0 ? { ...value, mentions } : null;
}

export function wasAgreedTo(value: Held, around: Around): boolean {
  return asAgreedTo(value, around) !== null;
}
