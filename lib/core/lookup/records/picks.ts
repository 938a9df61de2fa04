import { rememberInJudgement } from "@/lib/core/remember";
import { lexiconOf } from "@/lib/core/request/lexicon";
import { isNegated } from "../doubt/negation";
import { languagesOf } from "../text/language-of";
import { textAfter, textBefore, type Passage, type Place } from "../text/passage";
import { wholeWords, WORD_END } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { hasDeterminer, patternFor } from "../text/role-words";
import type { TextIndex } from "../text/text-index";

/** "The most recent" is tried before "the most". */
const EXTREMES = [
  "cheapest",
  "dearest",
  "earliest",
  "latest",
  "nearest",
  "farthest",
  "next",
  "best",
  "worst",
  "quickest",
  "largest",
  "smallest",
  "most",
  "fewest",
] as const;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "last"] as const;
export type Extreme = (typeof EXTREMES)[number];
/** These pick with no article too, and whatever follows: "whichever is closest", "the biggest of them". */
const ALWAYS_PICK: readonly string[] = ["nearest", "farthest", "quickest", "largest", "smallest"];

/** Of each sort, the newest this many are weighed. Where there are that many, a record that they leave open is in doubt. */
export const MOST_PICKS = 64;

const optionsIn = patternFor(({ option }) => wholeWords(`${option} #?([1-9])`, "g"));

/** "Whichever is cheapest." */
function isPredicate(place: Place): boolean {
  const word = /\S+(?= $)/.exec(textBefore(place, 12))?.[0] ?? "";
  return (
    /^[.,!?]|^$/.test(textAfter(place, 1)) &&
    languagesOf(place.passage).some((language) => lexiconOf(language).copula.test(word))
  );
}

function finder<Kind extends Extreme | (typeof ORDINALS)[number]>(
  kinds: readonly Kind[],
): (passage: Passage) => (Place & { kind: Kind })[] {
  const patternOf = patternFor((roles) => {
    const unless = (kind: Kind): string => (ALWAYS_PICK.includes(kind) ? "" : `(?! ${roles.noPick}${WORD_END})`);
    return wholeWords(kinds.map((kind) => `(?<${kind}>${roles[kind]})${unless(kind)}`).join("|"), "g");
  });
  return (passage) =>
    matchesOf(patternOf(passage), passage.text).flatMap((match) => {
      const place = { passage, ...spanOf(match) };
      // With no article, "first" is an adverb. Two words, as in "la nota más reciente", need none.
      const isMarked = match[0].includes(" ") || hasDeterminer(place) || isPredicate(place);
      return kinds
        .filter((kind) => match.groups?.[kind] && (isMarked || ALWAYS_PICK.includes(kind)))
        .map((kind) => ({ kind, ...place }));
    });
}

function newestWanted<T extends Place>(picks: T[]): T[] {
  return picks.filter((place) => !isNegated(place)).slice(-MOST_PICKS);
}

const findExtremes = finder(EXTREMES);
const findOrdinals = finder(ORDINALS);

/** Where the texts ask for one end of a list: "the cheapest", "my last". */
export const extremesIn = rememberInJudgement((texts: TextIndex) => newestWanted(texts.passages.flatMap(findExtremes)));

/** It counts from 0, and the last is -1. */
export type Ordinal = Place & { position: number };

/** Each "the second one" of a passage, whether it is wanted or ruled out. */
export const ordinalsOf = rememberInJudgement((passage: Passage): Ordinal[] =>
  findOrdinals(passage).map((place) => ({
    ...place,
    position: place.kind === "last" ? -1 : ORDINALS.indexOf(place.kind),
  })),
);

/** Where the texts pick by position: "the second one", "option 3". */
export const ordinalsIn = rememberInJudgement((texts: TextIndex): Ordinal[] => {
  const options = texts.passages.flatMap((passage) =>
    matchesOf(optionsIn(passage), passage.text).map((match) => ({
      ...spanOf(match),
      passage,
      position: Number(match[1]) - 1,
    })),
  );
  return [...newestWanted(texts.passages.flatMap(ordinalsOf)), ...newestWanted(options)];
});
