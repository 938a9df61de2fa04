import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import type { Language } from "./language";
import { nl } from "./nl";

export const LANGUAGES: readonly Language[] = [en, nl, de, fr, es];

/** What is read and written where nothing says otherwise. */
export const DEFAULT_LANGUAGE = en;

/** The pack for a tag such as `de-AT`, if there is one. */
export function languageByTag(tag: string | null): Language | undefined {
  const code = tag?.split("-", 1)[0]?.toLowerCase();
  return LANGUAGES.find((language) => language.code === code);
}
