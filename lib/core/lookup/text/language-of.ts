import type { Language } from "@/lib/core/languages/language";
import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import type { Passage } from "./passage";

/** The pack of the language that a passage is written in. Null for a language with no pack. */
export function languageOf(passage: Passage): Language | null {
  return passage.voice().own;
}

/**
 * Every pack whose words may be in a passage, its own first, and never none. Whatever raises doubt asks all of them, so
 * that a "nein" counts in an English message too.
 */
export function languagesOf(passage: Passage): readonly Language[] {
  return passage.voice().words.languages;
}

/** The same packs, as one. */
export function wordsOf(passage: Passage): Vocabulary {
  return passage.voice().words;
}
