import { eld } from "eld/extrasmall";
import { REFUSALS_ELSEWHERE, SHARED_REFUSALS, WORDS_ELSEWHERE } from "@/lib/core/languages/elsewhere";
import type { Language } from "@/lib/core/languages/language";
import { languageByTag, LANGUAGES } from "@/lib/core/languages/languages";
import { typingsOf } from "@/lib/core/languages/vocabulary";
import { rememberByText } from "@/lib/core/remember";
import { addTo, remembered } from "./lazy";
import { either } from "./patterns";

const LISTED_BY = new Map<string, Language[]>();
for (const language of LANGUAGES) {
  const words = language.common.words.flatMap((line) => line.split(" ")).flatMap(typingsOf);
  for (const word of new Set(words)) addTo(LISTED_BY, word, language);
}

/** The packs that have this among their most frequent words. */
export function packsListing(word: string): readonly Language[] {
  return LISTED_BY.get(word) ?? [];
}

const REFUSALS = new Set(REFUSALS_ELSEWHERE.split(" ").filter((word) => !LISTED_BY.has(word)));
const ELSEWHERE = new Set(WORDS_ELSEWHERE.filter((word) => !LISTED_BY.has(word)));
const SHARED = new Set(SHARED_REFUSALS.split(" "));
const otherLetter = remembered(({ common }: Language) => new RegExp(`[^\\P{sc=Latin}a-z${common.letters}]`, "u"));

export function isRefusalElsewhere(word: string): boolean {
  return REFUSALS.has(word);
}

/** Whether a pack lists the word, or it is a usual one in a language with no pack. */
export function isListed(word: string): boolean {
  return LISTED_BY.has(word) || REFUSALS.has(word) || ELSEWHERE.has(word);
}

// The detector scores each language from 0 to 1. On a few words its best guess is often wrong, so these correct it.
/** Added for a pack that lists all the words, and in part for part of them. */
const FOR_LISTED_WORDS = 0.3;
/** The least that the expected language scores. */
const EXPECTED_AT_LEAST = 0.45;
/** Divided by the count of words, and taken from a language with no pack. */
const AGAINST_NO_PACK = 0.3;
/** The same for a pack that lists no word beyond those that the expected one lists. */
const AGAINST_NO_SIGN = 0.18;
/** Added for a language with no pack that the locale names. */
const FOR_LOCALE = 0.15;

/** Added for a language with no pack where one of its usual words appears. */
const FOR_WORD_ELSEWHERE = 0.1;
/** More words tell no more. */
const MOST_WORDS = 30;

/** Remembered, because a conversation is judged again with every call. */
const scoresOf = rememberByText(2_000, (text) => eld.detect(text).getScores());

const verbsOf = remembered(({ actions }: Language) => {
  const verbs = Object.values(actions.kinds).map((kind) => kind.verbs);
  return new RegExp(`^${either(...verbs)}$`);
});

const packsWithVerb = rememberByText(5_000, (word) => LANGUAGES.filter((pack) => verbsOf(pack).test(word)), 40);

/** A word's length, and the packs that list it or, if none does, have it as a verb of a request. */
interface Known {
  letters: number;
  packs: readonly Language[];
}

/** How much of the words a pack knows. A short word is often another language's too, so letters are counted. */
function listedShare(words: readonly Known[], pack: Language): number {
  let [known, all] = [0, 0];
  for (const { letters, packs } of words) {
    all += letters;
    if (packs.includes(pack)) known += letters;
  }
  return known / all;
}

function scoreOf(pack: Language, words: readonly Known[], expected: Language, detected = 0): number {
  const listed = FOR_LISTED_WORDS * listedShare(words, pack);
  if (pack === expected) return Math.max(detected, EXPECTED_AT_LEAST) + listed;
  const hasSign = words.some(({ packs }) => packs.includes(pack) && !packs.includes(expected));
  // The detector has no score at all for some single words.
  return hasSign ? (detected || EXPECTED_AT_LEAST) + listed : detected + listed - AGAINST_NO_SIGN / words.length;
}

/** A letter that the pack lacks, or a word that may be another language's "not". */
function looksForeign(words: readonly string[], pack: Language): boolean {
  return otherLetter(pack).test(words.join("")) || (words.length > 1 && words.some((word) => SHARED.has(word)));
}

/** The pack of these words' language; null if it has none. With little to go by, `expected`. */
export function tellLanguage(prose: readonly string[], expected: Language, locale: string | null): Language | null {
  const words = prose.slice(0, MOST_WORDS);
  const known = words.map((word) => ({ letters: word.length, packs: LISTED_BY.get(word) ?? packsWithVerb(word) }));
  if (words.length === 0 || (listedShare(known, expected) > 0.6 && !looksForeign(words, expected))) return expected;
  const scores = scoresOf(words.join(" "));
  const ranked = LANGUAGES.map((pack) => ({ pack, score: scoreOf(pack, known, expected, scores[pack.code]) }));
  const best = ranked.reduce((a, b) => (b.score > a.score ? b : a));

  const other = Object.keys(scores).find((code) => !languageByTag(code));
  const score = scores[other ?? ""] ?? 0;
  const byWord = words.some((word) => ELSEWHERE.has(word)) ? FOR_WORD_ELSEWHERE : 0;
  if (byWord > 0 || looksForeign(words, best.pack))
    return score + byWord > (scores[best.pack.code] ?? 0) ? null : best.pack;
  const byLocale = other === locale?.split("-", 1)[0] ? FOR_LOCALE : 0;
  return score + byLocale - AGAINST_NO_PACK / words.length > best.score ? null : best.pack;
}
