import { foldValue } from "./fold";
import type { Place } from "./passage";
import type { TextIndex } from "./text-index";
import { endsToken, isWholeToken, startsToken } from "./token-edges";

/** Where these words stand as whole tokens, in any case and spacing, newest first. */
export function findPhrase(texts: TextIndex, words: string): Place[] {
  const phrase = foldValue(words);
  // In pasted JSON a line break is written \n. Only prose is read that way, for in a path it starts a name.
  const isProse = phrase.includes(" ") && !/[/\\]/.test(phrase);
  return texts.places(phrase).filter(({ passage: { text }, start, end }) => {
    if (!isProse) return isWholeToken(text, start, end);
    const opens = startsToken(text, start) || text.endsWith("\\n", start);
    return opens && (endsToken(text, end) || /^\.?\\n/.test(text.slice(end, end + 3)));
  });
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
