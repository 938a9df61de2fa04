// The words by which a user can speak of a field: those of its name, and others of the same sense.
import { SENSES, type Sense } from "@/lib/core/languages/topics/senses";
import { EVERY_LANGUAGE } from "@/lib/core/languages/vocabulary";
import { rememberByText, rememberInJudgement } from "@/lib/core/remember";
import { remembered } from "./lazy";
import { spacedName, stem, wordsOfName } from "./names";
import type { Passage, Place } from "./passage";
import { wholeWords } from "./patterns";
import { matchesOf, spanOf } from "./reader";
import { patternFor } from "./role-words";

export interface Label {
  words: string[];
  senses: Sense[];
}

/** A shorter word is too often part of another. */
const SHORTEST_PART = 4;

const inName = remembered((sense: Sense) => wholeWords(EVERY_LANGUAGE.senses[sense]));
const inText = remembered((sense: Sense) => patternFor((_, { senses }) => wholeWords(senses[sense], "g")));

const sensesIn = rememberByText(2_000, (name) => SENSES.filter((sense) => inName(sense).test(name)), 200);

/** `senses` are those that could apply. */
export function labelOf(name: string, senses: readonly Sense[]): Label {
  const words = wordsOfName(name).filter((word) => word.length > 2);
  return { words: words.map(stem), senses: sensesIn(spacedName(name)).filter((sense) => senses.includes(sense)) };
}

/** What tells a label from others. */
export function apartFrom(label: Label, ...others: Label[]): Label {
  return {
    words: label.words.filter((word) => !others.some(({ words }) => words.includes(word))),
    senses: label.senses.filter((sense) => !others.some(({ senses }) => senses.includes(sense))),
  };
}

function isFormOf(own: string, word: string): boolean {
  if (Math.min(own.length, word.length) < SHORTEST_PART) return stem(word) === own;
  return word.startsWith(own) || (own.startsWith(word) && own.length - word.length <= SHORTEST_PART);
}

const labelsIn = rememberInJudgement((passage: Passage) => {
  const placesOf = (pattern: RegExp): (Place & { word: string })[] =>
    matchesOf(pattern, passage.text).map((match) => ({ passage, word: match[0], ...spanOf(match) }));
  const words = placesOf(/[a-zà-öø-ÿœ]{3,}/g);
  return {
    ofWord: remembered((own: string) => words.filter(({ word }) => isFormOf(own, word))),
    ofSense: remembered((sense: Sense) => placesOf(inText(sense)(passage))),
  };
});

export function placesOfLabel({ words, senses }: Label, passage: Passage): Place[] {
  if (words.length + senses.length === 0) return [];
  const { ofWord, ofSense } = labelsIn(passage);
  return [...words.flatMap(ofWord), ...senses.flatMap(ofSense)];
}
