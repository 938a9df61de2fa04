import { rememberInJudgement } from "@/lib/core/remember";
import type { Mention } from "../spellings/spelling";
import { sentence, SENTENCE_REACH } from "../text/clauses";
import { wordsOf } from "../text/language-of";
import { newestFirst, type Passage } from "../text/passage";
import { isInUnreadMiddle, matchesOf } from "../text/reader";
import type { TextIndex } from "../text/text-index";
import { isWholeToken } from "../text/token-edges";
import { negativeWords } from "./negative-words";

const negativesIn = rememberInJudgement((passage: Passage) => {
  const offsets = matchesOf(negativeWords(wordsOf(passage)).any, passage.text).map(({ index }) => index);
  return { first: offsets[0] ?? Infinity, last: offsets.at(-1) ?? -Infinity };
});

/** Its sentence goes on beyond what is read, and there is a negative word on that side. */
function mayBeNegatedFromAfar(mention: Mention): boolean {
  const { passage, start, end } = mention;
  if (passage.text.length <= SENTENCE_REACH) return false;
  if (sentence.before(mention).length >= SENTENCE_REACH && negativesIn(passage).first < start - SENTENCE_REACH)
    return true;
  return sentence.after(mention).length >= SENTENCE_REACH && negativesIn(passage).last > end + SENTENCE_REACH;
}

/** The same words come again later, in the middle of a long message, where no values are read. */
function comesAgainUnread(mention: Mention, texts: TextIndex): boolean {
  if (!mention.scale) return false;
  return texts
    .places(mention.passage.text.slice(mention.start, mention.end))
    .filter((place) => newestFirst(place, mention) < 0 && isInUnreadMiddle(place.passage.text, place))
    .some(({ passage, start, end }) => isWholeToken(passage.text, start, end));
}

/** Whether a bound on the work hides words that could put this mention in doubt. */
export function isPartlyUnread(mention: Mention, texts: TextIndex): boolean {
  return mayBeNegatedFromAfar(mention) || comesAgainUnread(mention, texts);
}
