import { foldValue } from "./fold";
import type { Place } from "./passage";
import type { TextIndex } from "./text-index";
import { isWholeToken } from "./token-edges";

/** Where these words stand as whole tokens, in any case and spacing, newest first. */
export function findPhrase(texts: TextIndex, words: string): Place[] {
  return texts.places(foldValue(words)).filter(({ passage, start, end }) => isWholeToken(passage.text, start, end));
}

/** The same for a quote, whose own closing punctuation and quotation marks need not stand in the text. */
export function findQuoted(texts: TextIndex, quote: string): Place[] {
  if (!/[\p{L}\p{N}]/u.test(quote)) return [];
  const exact = findPhrase(texts, quote);
  if (exact.length > 0) return exact;
  const bare = foldValue(quote)
    .replace(/^["']/, "")
    .replace(/[.,!?;:"' ]{1,6}$/, "");
  return findPhrase(texts, bare);
}
