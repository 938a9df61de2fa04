// Changes of mind that use none of the words of a correction.
import type { Language } from "@/lib/core/languages/language";
import { clauseAt, textOf } from "@/lib/core/request/clauses";
import { contentOf, lexiconOf } from "@/lib/core/request/lexicon";
import { turnOf, turnsOf, type Turn } from "@/lib/core/request/turns";
import { rememberInJudgement } from "@/lib/core/remember";
import type { ConversationIndex } from "../index-conversation";
import { hasNegativeWord } from "../doubt/negation";
import { correctionsOf } from "../doubt/taken-back";
import { shapeOf } from "../doubt/rivals";
import { unitAfter } from "../numbers/units";
import type { Mention } from "../spellings/spelling";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { findPhrase } from "../text/find-phrase";
import { languagesOf, wordsOf } from "../text/language-of";
import { wholeOf } from "../text/parts";
import { locationOf, newestFirst, quoteOf, textAfter, textBefore, type Passage, type Place } from "../text/passage";
import { LONGEST_READ } from "../text/reader";
import { adds, drops, prepositionBefore } from "../text/role-words";
import { warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { isAlike } from "./in-passing";
import { sideOf } from "./other-record";
import { isObjectedTo, proposalsIn, wasAgreedTo } from "./proposals";
import { isAfterTo, isRecipient } from "./rank";
import { idleRivalsIn, isAfterLabel, isBeforeNoun, isInside, isWord, type Said } from "./rivals-at";

const LONGEST_ANSWER = 60;
const MOST_WORDS = 6;
/** A value with more such answers after it is in doubt. */
const MOST_ANSWERS = 100;

function newestMention({ mentions }: Held): Mention | undefined {
  return mentions.toSorted(newestFirst)[0];
}

function tellingWords(text: string, passage: Passage): number {
  const countIn = (language: Language): number => contentOf(text.replace(lexiconOf(language).yes, ""), language).length;
  return Math.min(...languagesOf(passage).map(countIn));
}

/** The messages that are short enough to be one value and nothing else. */
const shortAnswersIn = rememberInJudgement((index: ConversationIndex): Turn[] =>
  turnsOf(index).filter(({ passage }) => {
    if (passage.text.length > LONGEST_ANSWER || adds(passage, passage.text)) return false;
    const count = tellingWords(passage.text, passage);
    return count > 0 && count <= MOST_WORDS;
  }),
);

/** The rival that is all that a message has to say: "300 then", "send it to Piet". */
function bareRival({ passage, before }: Turn, said: Said, around: Around): Place | undefined {
  const [rival] = idleRivalsIn(wholeOf(passage), said, around);
  if (!rival) return undefined;
  const after = textAfter(rival);
  const rest = `${passage.text.slice(0, rival.start)} ${after.slice(unitAfter(after, wordsOf(passage))?.length)}`;
  const isBare = tellingWords(rest, passage) === 0;
  const picksFromList = before.some(({ text }) => text.includes(`\n${quoteOf(rival)}. `));
  return isBare && !picksFromList ? rival : undefined;
}

/** Another name is a change of mind where the assistant has objected or the user corrects, or where it has the same place in the sentence. */
function isInPlaceOf(rival: Place, said: Said, proposal: readonly Passage[]): boolean {
  const { mention } = said;
  if (isWord(said)) {
    const objects =
      proposal.some((words) => hasNegativeWord(wholeOf(words))) || correctionsOf(rival.passage).length > 0;
    const lead = prepositionBefore(rival);
    return lead === undefined
      ? objects
      : lead === prepositionBefore(mention) || (isRecipient(said) && isAfterTo(rival.passage, textBefore(rival, 24)));
  }
  return mention.scale ? /\d/.test(textOf(rival)) && (isAlike(said, rival) || !isBeforeNoun(rival)) : true;
}

/** Asked "250 to Hugo?", the user does not say yes, and names another amount. */
function counterOffer(said: Said, around: Around): Place | "unread" | undefined {
  const { mention } = said;
  if (!mention.scale && shapeOf(textOf(mention)) === null && !(isWord(said) && /\p{Lu}/u.test(quoteOf(mention))))
    return undefined;
  if (around.rows.size > 1 || mention.passage === around.index.user().passages.at(-1)) return undefined;
  return proposalsIn(around.index).flatMap(({ since, words }): (Place | "unread")[] => {
    const [reply] = since.passages;
    if (!reply || reply.origin.position <= mention.passage.origin.position || adds(reply, reply.text)) return [];
    if (!isObjectedTo(textOf(mention), reply, around)) return [];
    if (reply.text.length > LONGEST_READ) return ["unread"];
    // "What should the subject be?" is answered with any name.
    if (isWord(said) && turnOf(reply, around.index)?.prompt()?.hasAside) return [];
    return idleRivalsIn(wholeOf(reply), said, around).filter(
      (rival) => findPhrase(words, textOf(rival)).length === 0 && isInPlaceOf(rival, said, words.passages),
    );
  })[0];
}

/** The last message asks for nothing, and gives another number after the field's own word: "he has grown, size 34". */
function restated(said: Said, around: Around): Place | undefined {
  const last = around.index.user().passages.at(-1);
  if (!last || last === said.mention.passage || said.mention.scale !== "number" || around.rows.size > 1)
    return undefined;
  if (last.text.length > 2 * LONGEST_ANSWER || adds(last, last.text)) return undefined;
  const rival = idleRivalsIn(wholeOf(last), said, around).find((place) => isAfterLabel(place, said));
  return rival && !["order", "question"].includes(clauseAt(rival)?.mood ?? "") ? rival : undefined;
}

/** "Send Noor 500", and later just "50". */
export const superseded: RoleDoubt = (value, around) => {
  const mention = newestMention(value);
  if (!mention) return null;
  const said = { value, mention };
  const mayBeAnswered = mention.scale !== undefined || fieldWords.hold("destination", value.sought.name);
  const answers = (mayBeAnswered ? shortAnswersIn(around.index) : [])
    .filter(({ passage }) => passage.origin.position > mention.passage.origin.position)
    // A name in reply to a question about something else is that question's answer.
    .filter(({ before }) => !isWord(said) || before.every(({ text }) => text.includes(textOf(mention))));
  const rival =
    answers
      .slice(-MOST_ANSWERS)
      .map((turn) => bareRival(turn, said, around))
      .findLast(Boolean) ??
    counterOffer(said, around) ??
    restated(said, around);
  if ((!rival && answers.length <= MOST_ANSWERS) || wasAgreedTo(value, around)) return null;
  return rival && rival !== "unread" ? warn("taken_back", undefined, locationOf(rival)) : warn("unread");
};

/** "Invite Ann and Bob", then "drop Bob", and the list still has both. */
export const droppedFromList: RoleDoubt = (value, { rows, beside, usedAt }) => {
  const mention = newestMention(value);
  if (!mention || rows.size < 2 || value.mentions.length < 2) return null;
  const words = sentence.around(mention);
  const isSwap = beside.some(({ sought }) => fieldWords.hold("replacement", sought.name));
  const isDropped = drops(words.passage, textOf(words)) || (!isSwap && sideOf(mention) === "old");
  // A list of what is to be removed was not named with others before, and is named whole.
  const earlier = value.mentions.find((other) => !isInside(other, words));
  if (!isDropped || !earlier) return null;
  const othersAt = (place: Place): Held[] =>
    usedAt(place).filter(({ sought }) => sought.name === value.sought.name && sought.text !== value.sought.text);
  const namedWith = new Set(othersAt(words));
  // `usedAt` looks only near the start of a place, and the list may come late in a long message.
  const listed = [wholeOf(earlier.passage), sentence.around(earlier)].flatMap(othersAt);
  const wasListed = listed.some((other) => !namedWith.has(other));
  return wasListed ? warn("taken_back", undefined, locationOf(words)) : null;
};
