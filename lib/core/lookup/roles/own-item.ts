// An enumeration asks for each of its items, so one item's value is no rival of another's.
import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { textOf } from "@/lib/core/request/clauses";
import { contentOf, lexiconOf } from "@/lib/core/request/lexicon";
import { unitAfter } from "../numbers/units";
import { languagesOf, wordsOf } from "../text/language-of";
import { stem } from "../text/names";
import { partOf } from "../text/parts";
import { overlaps, textAfter, type Place } from "../text/passage";
import { hasDeterminer, isJoined } from "../text/role-words";
import type { Around } from "./held";
import { isCapitalised, isInside, isWord, openingName, rivalsOf, subjectOf, wordsIn, type Said } from "./rivals-at";

/** In words. */
const LONGEST_ITEM = 5;

/** A part with little but values goes on with the one beside it: "and Bob 70". */
export function isBare(part: Place, { value }: Said, { usedAt, doing }: Around): boolean {
  const [language = DEFAULT_LANGUAGE] = languagesOf(part.passage);
  const [text, nouns] = [textOf(part), [...value.sought.stems, ...doing().stems]];
  const isValue = (word: string): boolean => {
    const start = part.start + text.indexOf(word);
    const place = { passage: part.passage, start, end: start + word.length };
    return usedAt(place).length > 0 || unitAfter(word, wordsOf(part.passage)) !== null;
  };
  const others = contentOf(text.replace(/\S*\d\S*/g, " "), language).filter(
    (word) => !isValue(word) && !nouns.includes(stem(word)),
  );
  return others.length <= 1 && text.trim().split(" ").length <= LONGEST_ITEM && !lexiconOf(language).copula.test(text);
}

/** "Ann gets 50. Bob should get 70": each has its own partner, so the words ask for both. */
export function isOwnItem(part: Place, rival: Place, around: Around): boolean {
  if (isInside(rival, part)) return false;
  return around.beside.some((value) => {
    const mention = value.mentions.find((place) => isInside(place, part));
    if (mention === undefined) return false;
    const [said, other] = [{ value, mention }, partOf(rival)];
    const joint = textAfter(other.end < part.end ? other : part, 12);
    // A plain word has no rivals to be told by, so the two parts are only seen to be joined.
    if (isWord(said) && !isCapitalised(mention)) {
      const hasNoun = (): boolean =>
        hasDeterminer(mention)
          ? wordsIn(other, rival).some(hasDeterminer)
          : subjectOf(part)?.start === mention.start && subjectOf(other) !== undefined;
      return isJoined(part.passage, joint) || (joint.startsWith(",") && (isBare(part, said, around) || hasNoun()));
    }
    return [
      ...rivalsOf(said, other, { ...around, beside: [] }),
      ...(isWord(said) ? openingName(other, around) : []),
    ].some((partner) => !overlaps(partner, rival));
  });
}
