import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { sentenceAround, SENTENCE_REACH } from "../text/clauses";
import { remembered } from "../text/lazy";
import type { Span } from "../text/passage";
import { wholeWords, WORD_END, WORD_START } from "../text/patterns";
import { matchesOf, spanOf, type Reading, type Setting } from "../text/reader";

/** A sentence in which the user corrects themselves. It starts at the words that say so. */
export interface Correction extends Reading {
  /** Where the new value may stand. */
  scope: Span;
  /** It withdraws what was just said, and puts nothing in its place. */
  withdraws: boolean;
  /** Its sentence goes on beyond its scope. */
  isCut: boolean;
}

/** A message that starts with an asterisk, or is nothing but an amount, mends a slip in the one before. */
const MENDS_A_SLIP = "^\\*(?=[^ *]+$|\\d[^*\\n]*$)|^[€$£](?= ?\\d[\\d.,]*$)";

const ONLY_A_VALUE = /^[.!]?\s(?:\p{L}+ )?[^\s\d]{0,40}\d\S{0,60}(?: \p{L}+[.!]?)?$/u;

const patternsOf = remembered(({ corrections: words }: Vocabulary) => ({
  marker: new RegExp(
    `${WORD_START}(?:(${words.withdraws})|(${words.instead})|${words.corrects})${WORD_END}|${MENDS_A_SLIP}`,
    "g",
  ),
  standsAlone: new RegExp(`(?:^|[.,;!?¡\\n-]) ?(?:${words.leadIns} )*$`),
  courtesies: new RegExp(`${words.courtesies}|\\W`, "g"),
  adds: wholeWords(words.adds),
}));

/** "Sorry. It is 50." goes on in the next sentence, and "Sorry; it is 50" in the same. */
function scopeEnd(text: string, from: number, words: Vocabulary): number {
  let end = from + (/^[\s,.!:;-]*/.exec(text.slice(from, from + 20))?.[0].length ?? 0);
  do end += sentenceAround.after(text, end + 1, words).length + 1;
  while (text[end] === ";" && end - from < SENTENCE_REACH);
  // "Sorry, that was the old one. 135."
  const isValueNext = !/\d/.test(text.slice(from, end)) && ONLY_A_VALUE.test(text.slice(end, end + SENTENCE_REACH));
  return isValueNext ? text.length : Math.min(end, text.length);
}

/** The new value comes before the words in "Tuesday instead", and in a short "50, sorry". */
function scopeStart(match: RegExpExecArray, last: number, words: Vocabulary): number {
  const { start, end } = spanOf(match);
  const before = sentenceAround.before(match.input, start, words);
  if (match[2] !== undefined) return start - before.replace(/^[^]*, /, "").length;
  const isLast = match[1] === undefined && !/[\p{L}\d]/u.test(match.input.slice(end, last));
  return isLast && /^(?:\S+ ){1,3}$/.test(before) ? start - before.length : end;
}

/** All under the key "", so that the newest can be listed. */
export function readCorrections(text: string, { words }: Pick<Setting, "words">): Correction[] {
  const { marker, standsAlone, courtesies, adds } = patternsOf(words);
  return matchesOf(marker, text).flatMap((match) => {
    const span = spanOf(match);
    const end = scopeEnd(text, span.end, words);
    const start = scopeStart(match, end, words);
    const scope = { start, end };
    const rest = text.slice(scope.start, scope.end);
    // "Actually, also send 50" adds to what was said.
    if (adds.test(rest)) return [];
    // With more words after it, it withdraws only what those replace.
    const withdraws =
      match[1] !== undefined &&
      standsAlone.test(text.slice(Math.max(0, span.start - 24), span.start)) &&
      rest.replace(courtesies, "").length <= 12;
    const isCut = rest.length >= SENTENCE_REACH;
    return [{ start: Math.min(span.start, start), end: span.end, key: "", scope, withdraws, isCut }];
  });
}
