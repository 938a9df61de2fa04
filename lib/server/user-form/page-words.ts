import type { PageLanguages } from "@/lib/contract/user-form";
import { DEFAULT_LANGUAGE, languageByTag, LANGUAGES } from "@/lib/core/languages/languages";

/** The page is served before its token is known. The browser's language is for a link that leads to no call. */
export function pageWordsFor(acceptLanguage: string | null): PageLanguages {
  const wanted = (acceptLanguage ?? "").split(",").flatMap((range) => languageByTag(range.trim().slice(0, 2)) ?? []);
  const { code, page } = wanted[0] ?? DEFAULT_LANGUAGE;
  return {
    browser: { code, words: page },
    languages: LANGUAGES.map((language) => ({ code: language.code, words: language.page })),
  };
}
