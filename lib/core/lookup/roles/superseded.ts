// Changes of mind that use none of the words of a correction.
import { textOf } from "@/lib/core/request/clauses";
import { contentOf, lexiconOf } from "@/lib/core/request/lexicon";
import { turnsOf, type Turn } from "@/lib/core/request/turns";
import { rememberInJudgement } from "@/lib/core/remember";
import { unitAfter } from "../numbers/units";
import type { Mention } from "../spellings/spelling";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { languagesOf, wordsOf } from "../text/language-of";
import { locationOf, newestFirst, quoteOf, textAfter, type Passage, type Place } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { drops, matcher } from "../text/role-words";
import { warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { sideOf } from "./other-record";
import { wasAgreedTo } from "./proposals";
import { idleRivalsIn, isInside, isWord, type Said } from "./rivals-at";

const LONGEST_ANSWER = 60;
/** How many of the user's newest messages are weighed. */
const MOST_TURNS = 12;

const adds = matcher((_, { corrections }) => wholeWords(corrections.adds));
const wholeOf = rememberInJudgement((passage: Passage): Place => ({ passage, start: 0, end: passage.text.length }));

function newestMention({ mentions }: Held): Mention | undefined {
  return mentions.toSorted(newestFirst)[0];
}

/** The rival that is all that a message has to say: "300 then", "send it to Piet". */
function bareRival({ passage, before }: Turn, said: Said, around: Around): Place | undefined {
  if (adds(passage, passage.text)) return undefined;
  const [rival] = idleRivalsIn(wholeOf(passage), said, around);
  if (!rival) return undefined;
  const after = textAfter(rival);
  const rest = `${passage.text.slice(0, rival.start)} ${after.slice(unitAfter(after, wordsOf(passage))?.length)}`;
  const isBare = languagesOf(passage).some(
    (language) => contentOf(rest.replace(lexiconOf(language).yes, ""), language).length === 0,
  );
  const picksFromList = before.some(({ text }) => text.includes(`\n${quoteOf(rival)}. `));
  return isBare && !picksFromList ? rival : undefined;
}

/** "Send Noor 500", and later just "50". */
export const superseded: RoleDoubt = (value, around) => {
  const mention = newestMention(value);
  if (!mention || !(mention.scale || fieldWords.hold("destination", value.sought.name))) return null;
  const said = { value, mention };
  const rival = turnsOf(around.index)
    .slice(-MOST_TURNS)
    .filter(({ passage }) => passage.text.length <= LONGEST_ANSWER)
    .filter(({ passage }) => passage.origin.position > mention.passage.origin.position)
    // A name in reply to a question about something else is that question's answer.
    .filter(({ before }) => !isWord(said) || before.every(({ text }) => text.includes(textOf(mention))))
    .map((turn) => bareRival(turn, said, around))
    .findLast(Boolean);
  return rival && !wasAgreedTo(value, around) ? warn("taken_back", undefined, locationOf(rival)) : null;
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
