import type { Words } from "@/lib/core/languages/topics/words";
import { LETTER } from "@/lib/core/languages/vocabulary";

// `\b` takes "é" for a word's edge, so these are used in its place.
export const WORD_START = `(?<!${LETTER})`;
export const WORD_END = `(?!${LETTER})`;

/** Alternatives for a pattern, longest first, so that none hides another that starts like it. */
export function anyOf(words: Iterable<string>): string {
  const escaped = [...words].sort((a, b) => b.length - a.length).map((word) => word.replace(/[.$+*?()|]/g, "\\$&"));
  return either(escaped);
}

/** A pack's words as one group of a pattern. */
export function either(...lists: Words[]): string {
  const alternatives = lists.flat();
  return alternatives.length > 0 ? `(?:${alternatives.join("|")})` : "(?:(?!))";
}

/** Matches these whole words anywhere. */
export function wholeWords(source: string, flags = ""): RegExp {
  return new RegExp(`${WORD_START}(?:${source})${WORD_END}`, flags);
}

/** Matches a text that ends in these words, with or without a space after them. */
export function endingIn(source: string): RegExp {
  return new RegExp(`${WORD_START}(?:${source}) ?$`);
}

/** Matches a text that starts with these words, with or without a space before them. */
export function startingWith(source: string): RegExp {
  return new RegExp(`^ ?(?:${source})${WORD_END}`);
}
