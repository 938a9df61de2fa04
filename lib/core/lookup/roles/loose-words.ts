// A word of no series gives way only where it is plainly not what the message asks for, and another word plainly is.
import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { textOf } from "@/lib/core/request/clauses";
import { contentOf } from "@/lib/core/request/lexicon";
import { isLedIn } from "../records/traits";
import { languagesOf } from "../text/language-of";
import { nearness } from "../text/nearness";
import { partOf, wholeOf } from "../text/parts";
import { textAfter, textBefore, type Passage, type Place } from "../text/passage";
import { matchesOf, spanOf } from "../text/reader";
import { hasDeterminer, matcher, patternFor } from "../text/role-words";
import { isListed } from "../text/tell-language";
import { MOST_WEIGHED } from "./asked-instead";
import type { Around } from "./held";
import { isBeforeLabel, isCapitalised, isInside, isPlainWord, rivalsOf, wordsIn, type Said } from "./rivals-at";
import { ASKED, FORMER, mayBeFormer, standingOf, STATED, WISHED } from "./standing";

const isThing = matcher((_, { kinds }) => new RegExp(`^(?:${Object.values(kinds).join("|")})$`));
const allWordsIn = (passage: Passage): Place[] => wordsIn(wholeOf(passage), { passage, start: 0, end: 0 });
const isLed = (word: Place): boolean => isLedIn(word.passage, textBefore(word, 20));
const endsPart = (word: Place): boolean => word.end >= partOf(word).end;

/** A noun, and no adjective: nothing follows it but a common word, or the part's last. */
function endsPhrase(word: Place): boolean {
  const [, next, more] = /^ (\p{L}+)( \p{L})?/u.exec(textAfter(word, 30)) ?? [];
  if (textOf(word).includes("'")) return false;
  if (next === undefined) return true;
  const isVerbLast = languagesOf(word.passage)[0]?.request.verbLast === true && more === undefined;
  return (
    !isCapitalised({ ...word, start: word.end + 1, end: word.end + 3 }) &&
    ((isListed(next) && !isThing(word.passage, next)) || isVerbLast)
  );
}

/** "The hallway", "in biography" at the end, or the "yoga" of "cancel yoga". */
function isObject(word: Place): boolean {
  const isAllAfterVerb = /^ ?\p{L}+ (?:\p{L}{2,3} )?$/u.test(textOf({ ...partOf(word), end: word.start }).slice(0, 40));
  return hasDeterminer(word) || (endsPart(word) && (isLed(word) || isAllAfterVerb));
}

/** The nouns of a message that nothing in the call accounts for. */
function looseNounsBeside({ value, mention: { passage } }: Said, { drafted, doing }: Around): Place[] {
  const [language = DEFAULT_LANGUAGE] = languagesOf(passage);
  const known = [...[value.sought, ...drafted].flatMap(({ stems }) => stems), ...doing().stems];
  return allWordsIn(passage).filter((word) => {
    const text = textOf(word);
    const isKnown = known.some((own) => text.startsWith(own.slice(0, 4))) || value.sought.about.includes(text);
    const isNoun = !isKnown && !isListed(text) && !isCapitalised(word) && endsPhrase(word);
    return isNoun && contentOf(text, language).length > 0;
  });
}

/** The "general" of "the general channel", for a field `channel`. */
function labelledBeside(said: Said): Place[] {
  const isOwn = (word: Place): boolean => said.value.sought.stems.includes(textOf(word));
  return allWordsIn(said.mention.passage).filter(
    (word) => isBeforeLabel(word, said) && hasDeterminer(word) && !isListed(textOf(word)) && !isOwn(word),
  );
}

/** The words of a mention's own message that are asked for more plainly than it is. */
export function looseRivalsOf(said: Said, around: Around): Place[] | "unread" {
  const { mention, value } = said;
  const isPlain = isPlainWord(said);
  if ((!isPlain && !mayBeFormer(mention.passage)) || nearness(mention, value.sought.stems) > 0) return [];
  const own = standingOf(mention, around);
  const atLeast = (least: number, words: Place[]): Place[] | "unread" =>
    words.length > MOST_WEIGHED ? "unread" : words.filter((word) => standingOf(word, around) >= least);
  if (!isPlain) {
    // German writes every noun with a capital.
    const names = own === FORMER ? rivalsOf(said, wholeOf(mention.passage), around) : [];
    return atLeast(
      STATED,
      names.filter((name) => hasDeterminer(name) === hasDeterminer(mention)),
    );
  }
  if (own > STATED || (own !== FORMER && !isLed(mention) && !endsPart(mention))) return [];
  const nouns = looseNounsBeside(said, around);
  if (own === FORMER)
    return atLeast(
      STATED,
      nouns.filter((word) => isObject(word) || isLed(word)),
    );
  const labelled = atLeast(own, labelledBeside(said));
  // "Femke goes on the door. Put that in the rota": the order is about what was given together.
  const isGivenTogether = around.beside.some(({ mentions }) => mentions.some((it) => isInside(it, partOf(mention))));
  const isRival = (word: Place): boolean => isObject(word) && !(isGivenTogether && standingOf(word, around) === ASKED);
  const objects = atLeast(WISHED, nouns.filter(isRival));
  return labelled === "unread" || objects === "unread" ? "unread" : [...labelled, ...objects];
}

const settlingOn = patternFor(
  ({ sufficing, settling }, { grammar }) =>
    new RegExp(`(?<=^|[.,;!?] | ${grammar.to} )\\p{L}+(?=,? (?:${sufficing}|${settling})(?:[.,!]|$))`, "gu"),
);

/** The word that a later sentence settles on, written as the mention is: "Corey then", "Eastfield will do". */
export function settledOnIn(passage: Passage, { mention }: Said): Place[] {
  return matchesOf(settlingOn(passage), passage.text)
    .map((match) => ({ passage, ...spanOf(match) }))
    .filter((word) => passage !== mention.passage || word.start > mention.end)
    .filter((word) => !isListed(textOf(word)) && isCapitalised(word) && isCapitalised(mention));
}
