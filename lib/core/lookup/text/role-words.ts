import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { wordsOf } from "./language-of";
import { remembered } from "./lazy";
import { textBefore, type Passage, type Place } from "./passage";
import { endingIn, startingWith, wholeWords } from "./patterns";

type Compile = (roles: Vocabulary["roles"], words: Vocabulary) => RegExp;

/** The pattern for a passage's languages, compiled once. */
export function patternFor(compile: Compile): (passage: Passage) => RegExp {
  const compiled = remembered((words: Vocabulary) => compile(words.roles, words));
  return (passage) => compiled(wordsOf(passage));
}

/** Whether a text from a passage matches in that passage's languages. */
export function matcher(compile: Compile): (passage: Passage, text: string) => boolean {
  const patternOf = patternFor(compile);
  return (passage, text) => patternOf(passage).test(text);
}

const isAfterDeterminer = matcher(({ determiners }) => endingIn(determiners));
export const isSettled = matcher(({ settled }) => wholeWords(settled));
export const isJoined = matcher((_, { grammar }) => startingWith(grammar.and));
export const drops = matcher(({ dropping }) => wholeWords(dropping));
export const adds = matcher((_, { corrections }) => wholeWords(corrections.adds));
export const saysLikewise = matcher((_, { corrections, phrasing }) =>
  wholeWords(`${corrections.adds}|${phrasing.forAll}`),
);
const prepositionsIn = patternFor((_, { grammar }) => endingIn(`(${grammar.prepositions})(?: ${grammar.the})? \\W?`));

export function hasDeterminer(place: Place): boolean {
  return isAfterDeterminer(place.passage, textBefore(place, 20));
}

export function prepositionBefore(place: Place): string | undefined {
  return prepositionsIn(place.passage).exec(textBefore(place, 20))?.[1];
}

const isLedAsExample = matcher(({ exemplifying }) => endingIn(`${exemplifying}[,:]? ["']?`));

export function isShownAsExample(place: Place): boolean {
  return isLedAsExample(place.passage, textBefore(place, 40));
}
