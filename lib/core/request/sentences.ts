import type { Passage, Span } from "../lookup/text/passage";
import { matchesOf } from "../lookup/text/reader";

// No sentence ends at the full stop of a title, an initial or a German ordinal.
const END = /(?<!(?:^| )(?:\p{L}|mrs?|ms|dr|st|nr|dhr|e\.g|i\.e))\.["')\]]*(?= |$)|[!?;]+["')\]]*|\.$|\n/gu;
const QUOTED = /```[^]*?```|"[^"\n]{1,2000}"|(?<![\p{L}\d])'(?:[^'\n]|'(?=\p{L})){1,2000}'(?![\p{L}\d])/gu;

export function sentencesOf(text: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  for (const end of [...matchesOf(END, text).map((match) => match.index + match[0].length), text.length]) {
    const words = text.slice(start, end);
    const opening = start + words.length - words.trimStart().length;
    if (words.trim() !== "") sentences.push({ start: opening, end: start + words.trimEnd().length });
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
