import { PROGRAMS } from "@/lib/core/languages/elsewhere";
import { compact } from "./fold";

const QUOTED = /```[^]*?(?:```|$)|`[^`\n]*`|"[^"\n]*"|[“„«][^“”„«»\n]*[”“»]|(?<!\S)['‘][^'‘’\n]*['’](?!\p{L})/gu;
/** An id, an address, a path, a flag or an amount. */
const CODE = /(?<!\S)(?=\S*?(?:[\d@/\\_=<>{}#]|\.\p{L})|--?\p{L})\S+/gu;
/** A capital after a word marks a name, in most languages. */
const NAME = / (?<=\p{L} )\p{Lu}\p{Ll}[\p{L}'’-]*/gu;
const WORD = /\p{L}[\p{L}\p{M}'-]*/gu;
const COMMAND = new RegExp(`^\\s*(?:\\$ )?(?:${PROGRAMS.replaceAll(" ", "|")}) `);
/** Counts of things, and nothing else: "2 cappuccino, 1 latte macchiato". */
const ORDER_LIST = /^\s*\d{1,3}x?(?: \p{L}+){1,3}(?:(?:,| \+| &) \d{1,3}x?(?: \p{L}+){1,3}){1,20}\.?\s*$/u;
const SENTENCE_END = /[.!?;:]\s|[\n。！？]/;

/** A text's own sentences, less what it quotes. One that is nothing but a quotation is taken as it is. */
export function sentencesOf(text: string): string[] {
  const unquoted = text.replace(QUOTED, " ");
  const own = /[^\0-\xff]/.test(text) ? compact(unquoted.replaceAll("’", "'").replace(/[—→]/g, " - ")) : unquoted;
  const sentences = (/\p{L}/u.test(own) ? own : text).split(SENTENCE_END);
  return sentences.filter((sentence) => /\p{L}/u.test(sentence));
}

/**
 * The words of a sentence that can say what language it is in, in lower case: no codes, and no names. A word with a
 * capital counts at the start, or if it is known. A few capitals are a code. In a command or a list of goods, a word
 * that is not known is the name of something.
 */
export function proseOf(sentence: string, isKnown: (word: string) => boolean): string[] {
  const cased = /\p{Ll}/u.test(sentence) ? sentence : sentence.toLowerCase();
  const even = /[^\0-\x7f]/.test(cased) ? cased.normalize("NFC").replaceAll("’", "'") : cased;
  const words = even.replace(CODE, "0").replace(NAME, " 0").match(WORD) ?? [];
  const namesThings = COMMAND.test(sentence) || ORDER_LIST.test(sentence);
  return words
    .map((word) => word.toLowerCase())
    .filter((lower, position) => {
      const word = words[position] ?? "";
      if (namesThings) return isKnown(lower);
      if (lower === word) return true;
      return /^\p{Lu}{2}/u.test(word) ? word.length > 3 && isKnown(lower) : position === 0 || isKnown(lower);
    });
}

/** Whether a good part of a sentence is in a script that no pack has. A symbol or a name is not. */
export function isInOtherScript(sentence: string): boolean {
  if (!/[^\0-\u024f\u2000-\u20cf]/.test(sentence)) return false;
  const other = sentence.match(/[^\P{L}\p{sc=Latin}]/gu)?.length ?? 0;
  return other > 1 && other * 2 > (sentence.match(/\p{sc=Latin}/gu)?.length ?? 0);
}
