import type { Language } from "./languages/language";
import { DEFAULT_LANGUAGE, languageByTag } from "./languages/languages";
import { languageOf } from "./lookup/text/language-of";
import type { PreparedCase } from "./slots/prepared-case";

/** The language to write to the user in. Many write English who read another language, so it yields to the locale. */
export function userLanguage({ facts, index }: PreparedCase): Language {
  const last = index.user().passages.at(-1);
  const written = last && languageOf(last);
  return written && written !== DEFAULT_LANGUAGE ? written : (languageByTag(facts.locale) ?? DEFAULT_LANGUAGE);
}
