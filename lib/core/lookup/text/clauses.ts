import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { wordsOf } from "./language-of";
import { remembered } from "./lazy";
import type { Place } from "./passage";
import { WORD_START } from "./patterns";

/** How far a sentence is read on either side of a place. A bound keeps each check's cost constant. */
export const SENTENCE_REACH = 400;

/** A full stop ends a sentence only before a space, so that an address or a decimal stays whole. */
export function sentenceEnd({ grammar }: Vocabulary): string {
  return `(?:[.!?;](?<!${WORD_START}${grammar.abbreviations}\\.)(?:["')]? |$)|[\\n。])`;
}

function clauseEnd(words: Vocabulary): string {
  return `(?:${sentenceEnd(words)}|,(?!\\d)| [-–] |[()]| ${words.grammar.newClause} )`;
}

interface Cutter<Given extends unknown[]> {
  before: (...given: Given) => string;
  after: (...given: Given) => string;
}

type TextCutter = Cutter<[text: string, at: number, words: Vocabulary]>;

/** A full stop is told from an abbreviation's by what is on both sides of it, so the search sees a little more. */
const MARGIN = 16;

function cutter(ends: (words: Vocabulary) => string): TextCutter {
  const patternOf = remembered((words: Vocabulary) => new RegExp(ends(words), "g"));
  return {
    before(text, at, words) {
      const from = Math.max(0, at - SENTENCE_REACH);
      const [window, pattern] = [text.slice(from, at + MARGIN), patternOf(words)];
      let start = (pattern.lastIndex = 0);
      while (pattern.test(window) && from + pattern.lastIndex <= at) start = pattern.lastIndex;
      return text.slice(from + start, at);
    },
    after(text, at, words) {
      const from = Math.max(0, at - MARGIN);
      const [window, pattern] = [text.slice(from, at + SENTENCE_REACH), patternOf(words)];
      pattern.lastIndex = at - from;
      return window.slice(at - from, pattern.exec(window)?.index);
    },
  };
}

function atPlaces(cut: TextCutter): Cutter<[place: Place]> & { around: (place: Place) => Place } {
  const before = ({ passage, start }: Place): string => cut.before(passage.text, start, wordsOf(passage));
  const after = ({ passage, end }: Place): string => cut.after(passage.text, end, wordsOf(passage));
  return {
    before,
    after,
    around: (place) => ({
      passage: place.passage,
      start: place.start - before(place).length,
      end: place.end + after(place).length,
    }),
  };
}

/** The words that come before and after an offset, in its own sentence or clause. */
export const sentenceAround = cutter(sentenceEnd);
export const clauseAround = cutter(clauseEnd);

/** The same for a place. */
export const sentence = atPlaces(sentenceAround);
export const clause = atPlaces(clauseAround);
