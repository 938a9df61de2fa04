import type { Vocabulary } from "../languages/vocabulary";
import { sentenceEnd } from "../lookup/text/clauses";
import { remembered } from "../lookup/text/lazy";
import type { Passage, Span } from "../lookup/text/passage";
import { matchesOf } from "../lookup/text/reader";

const endOf = remembered((words: Vocabulary) => new RegExp(sentenceEnd(words), "g"));
const QUOTED = /```[^]*?```|"[^"\n]{1,2000}"|(?<![\p{L}\d])'(?:[^'\n]|'(?=\p{L})){1,2000}'(?![\p{L}\d])/gu;

export function sentencesIn(text: string, words: Vocabulary): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  for (const end of [...matchesOf(endOf(words), text).map((match) => match.index + match[0].length), text.length]) {
    const said = text.slice(start, end);
    const opening = start + said.length - said.trimStart().length;
    if (said.trim() !== "") sentences.push({ start: opening, end: start + said.trimEnd().length });
    start = end;
  }
  return sentences;
}

/**
 * The folded text, with what is in quotation marks blotted out: that is passed on or named, not said to the agent.
 * A message that is one quotation is read, since people paste their own words.
 */
export function withoutQuotations({ text }: Passage): string {
  return text.replace(QUOTED, (quoted) =>
    quoted.length >= text.trim().length - 1 ? quoted : "_".repeat(quoted.length),
  );
}
