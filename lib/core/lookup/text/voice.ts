import type { Language } from "@/lib/core/languages/language";
import { DEFAULT_LANGUAGE, LANGUAGES } from "@/lib/core/languages/languages";
import { remembered } from "./lazy";
import { either, wholeWords } from "./patterns";

/** The languages of one text. */
export interface Voice {
  own: Language | null;
  all: readonly Language[];
}

export const DEFAULT_VOICE: Voice = { own: DEFAULT_LANGUAGE, all: [DEFAULT_LANGUAGE] };

const signsOf = remembered(({ signs }: Language) => wholeWords(either(signs), "g"));

/** A text with no sign of any language takes that of the conversation so far. */
export function voiceOf(text: string, earlier: () => Voice): Voice {
  const counted = LANGUAGES.map((language) => ({ language, count: text.match(signsOf(language))?.length ?? 0 }));
  const all = counted
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ language }) => language);
  return all[0] ? { own: all[0], all } : earlier();
}
