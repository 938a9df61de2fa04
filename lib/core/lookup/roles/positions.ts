// The user lists some values, and later speaks of them by their place in that list: "the first one".
import { rememberInJudgement } from "@/lib/core/remember";
import { textOf } from "@/lib/core/request/clauses";
import { contentOf } from "@/lib/core/request/lexicon";
import { turnOf } from "@/lib/core/request/turns";
import { cardinalWords, smallNumber } from "../numbers/number-names";
import { MOST_PICKS, ordinalsOf, type Ordinal } from "../records/picks";
import { isName } from "../records/traits";
import { sentence } from "../text/clauses";
import { languagesOf, wordsOf } from "../text/language-of";
import { newestFirst, overlaps, textAfter, type Passage, type Place } from "../text/passage";
import { WORD_END, WORD_START, wholeWords } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { isSettled, matcher, patternFor } from "../text/role-words";
import { packsListing } from "../text/tell-language";
import type { TextIndex } from "../text/text-index";
import type { Around } from "./held";
import { isNounFor } from "./other-kind";
import { BULLET, isOfOtherList } from "./rival-lists";
import { openingName, rivalsOf, type Said } from "./rivals-at";

/** An ordinal, with the item that it speaks of. */
export interface Reference {
  ordinal: Place;
  /** Missing where it is of another list, or this one is too short for it. */
  item?: Place;
  list: Place[];
}

const BULLETED_LINES = new RegExp(`(?<=^|\\n)(?:${BULLET}[^\\n]*(?:\\n|$))+`, "g");
/** Enough of a noun to know it again in the plural. */
const NOUN_START = 5;

const offersChoice = matcher(
  (_, { grammar }) => new RegExp(`\\n${BULLET}|${WORD_START}${grammar.or}${WORD_END}[^.?!]{0,200}\\?`),
);
const runsIn = patternFor(({ first, last }, words) =>
  wholeWords(`(?:(${first})|${last}) ([2-9]|${cardinalWords(words, 2, 9)})`, "g"),
);

/** "The first two" is the first and the second. */
function runsOf(passage: Passage): Ordinal[] {
  return matchesOf(runsIn(passage), passage.text).flatMap((match) =>
    Array.from({ length: smallNumber(wordsOf(passage), match[2]) }, (_, at) => ({
      ...spanOf(match),
      passage,
      position: match[1] ? at : -1 - at,
    })),
  );
}

const middlesIn = patternFor(({ middle }) => wholeWords(middle, "g"));

function middlesOf(passage: Passage): Ordinal[] {
  return matchesOf(middlesIn(passage), passage.text).map((match) => ({ ...spanOf(match), passage, position: 1 }));
}

/** One beyond the bound is kept, to show that there are more. */
const newestOrdinals = rememberInJudgement(({ passages }: TextIndex): Ordinal[] =>
  passages
    .flatMap((passage) => [...ordinalsOf(passage), ...runsOf(passage), ...middlesOf(passage)])
    .sort(newestFirst)
    .slice(0, MOST_PICKS + 1),
);

const bulletListsIn = rememberInJudgement((passage: Passage): Place[][] =>
  matchesOf(BULLETED_LINES, passage.text).map(({ 0: lines, index }) =>
    matchesOf(/.+/g, lines).map((line) => ({
      passage,
      start: index + line.index,
      end: index + line.index + line[0].length,
    })),
  ),
);

/** The lines of the list that a mention is in, or else the like values of its sentence. A name of two words is one. */
function itemsAround(said: Said, around: Around): Place[] {
  const { mention } = said;
  const lines = bulletListsIn(mention.passage).find((list) => list.some((line) => overlaps(line, mention)));
  if (lines && lines.length > 1) return lines;
  const items: Place[] = [];
  const whole = sentence.around(mention);
  const opening = isName(mention) ? openingName(whole, around) : [];
  const places = [mention, ...opening, ...rivalsOf(said, whole, around)];
  for (const { passage, start, end } of places.sort((a, b) => a.start - b.start)) {
    const last = items.at(-1);
    if (last && start <= last.end + 1) last.end = Math.max(last.end, end);
    else items.push({ passage, start, end });
  }
  return items;
}

/** "The first step" is no invoice, and after "Visa or Amex?" neither is "the first one". */
function isOfTheList(ordinal: Place, { value, mention }: Said, prompt: Passage | undefined): boolean {
  const { passage } = ordinal;
  if (prompt && offersChoice(prompt, prompt.text) && !prompt.text.includes(textOf(mention))) return false;
  const next = /^[ -](\p{L}+)/u.exec(textAfter(ordinal, 30))?.[1] ?? "";
  const isCommon = packsListing(next).some((pack) => languagesOf(passage).includes(pack));
  if (isCommon || isSettled(passage, next)) return true;
  if (languagesOf(passage).some((own) => contentOf(next, own).length === 0)) return true;
  const known = `${value.sought.name} ${textOf(sentence.around(mention))}`;
  return known.includes(next.slice(0, NOUN_START)) || isNounFor(value.sought, next);
}

/** Where the assistant has just named all the items again, its order is the one that counts. */
function asLastNamed(items: Place[], prompt: Passage | undefined): Place[] {
  const startOf = (item: Place): number => prompt?.text.lastIndexOf(textOf(item)) ?? -1;
  return items.every((item) => startOf(item) >= 0) ? items.toSorted((a, b) => startOf(a) - startOf(b)) : items;
}

export function speaksByPosition(texts: TextIndex): boolean {
  return newestOrdinals(texts).length > 0;
}

/** Where the user has since spoken by position of the list that a mention is in, newest first. */
export function referencesAfter(said: Said, around: Around): Reference[] | "unread" {
  const later = newestOrdinals(around.index.user()).filter((ordinal) => newestFirst(ordinal, said.mention) < 0);
  const items = later.length > 0 ? itemsAround(said, around) : [];
  if (items.length < 2) return [];
  if (later.length > MOST_PICKS) return "unread";
  return later.flatMap((ordinal) => {
    const isReply = ordinal.passage !== said.mention.passage;
    const prompt = isReply ? turnOf(ordinal.passage, around.index)?.before.at(-1) : undefined;
    const item = asLastNamed(items, prompt).at(ordinal.position);
    if (isOfTheList(ordinal, said, prompt)) return [{ ordinal, item, list: items }];
    return isOfOtherList(ordinal, items, said, around) ? [{ ordinal, list: items }] : [];
  });
}
