import { kept } from "@/lib/core/kept";
import type { Language } from "@/lib/core/languages/language";
import { DEFAULT_LANGUAGE, languageByTag } from "@/lib/core/languages/languages";
import { EVERY_LANGUAGE, vocabularyOf, type Vocabulary } from "@/lib/core/languages/vocabulary";
import { isInOtherScript, proseOf, sentencesOf } from "./prose";
import { isListed, isRefusalElsewhere, packsListing, tellLanguage } from "./tell-language";

/** The languages of one text. */
export interface Voice {
  /** Null where the text, or a sentence of it, is in a language with no pack. */
  own: Language | null;
  /** Those of its own pack, and of each pack that has words in it. */
  words: Vocabulary;
}

/** A message of no more words than this is also read by the pack of the conversation so far. */
const SHORT = 3;
/** So many sentences at each end of a message are told one by one. Those between are pasted material. */
const SENTENCES_AT_AN_END = 20;

const ONLY_A_NAME = /^(?:\p{Lu}\p{Ll}+[ -]){1,3}\p{Lu}\p{Ll}+\.?$/u;

/** A word that only one pack lists brings that pack in. */
function mixedInto(prose: readonly string[]): Language[] {
  const sole: Language[] = [];
  for (const word of prose) {
    const packs = packsListing(word);
    if (packs.length === 1 && packs[0] && !sole.includes(packs[0])) sole.push(packs[0]);
  }
  return sole;
}

function isForeign(prose: readonly string[], told: Language, locale: string | null): boolean {
  const listed = prose.filter((word) => packsListing(word).includes(told));
  return prose.length > 1 && listed.length * 2 < prose.length && tellLanguage(prose, told, locale) === null;
}

function readVoice(text: string, earlier: Language | undefined, locale: string | null): Voice {
  const sentences = sentencesOf(text).map((sentence) => ({ sentence, prose: proseOf(sentence, isListed) }));
  const all: string[] = [];
  for (const { prose } of sentences) for (const word of prose) all.push(word);
  const prose = ONLY_A_NAME.test(text) ? all.filter(isListed) : all;
  const told = tellLanguage(prose, earlier ?? languageByTag(locale) ?? DEFAULT_LANGUAGE, locale);

  const ends = sentences.filter((_, at) => at < SENTENCES_AT_AN_END || at >= sentences.length - SENTENCES_AT_AN_END);
  const isReadable =
    told !== null &&
    !prose.some(isRefusalElsewhere) &&
    !ends.some(({ sentence }) => isInOtherScript(sentence)) &&
    (sentences.length === 1 || !ends.some((end) => isForeign(end.prose, told, locale)));
  const mixedIn = [...mixedInto(prose), ...(earlier && prose.length <= SHORT ? [earlier] : [])];
  return { own: isReadable ? told : null, words: vocabularyOf(told ?? DEFAULT_LANGUAGE, mixedIn) };
}

/** A text that gives too little to go by takes the language of the conversation so far, or else the locale's. */
export const voiceOf = kept(readVoice, (text, earlier, locale) => [text, `${earlier?.code} ${locale}`]);

/** For text whose language is not told, such as a tool's result. */
export const ANY_VOICE: Voice = { own: DEFAULT_LANGUAGE, words: EVERY_LANGUAGE };
