/** Each under its own name. */
export const LANGUAGES = { en: "English", nl: "Nederlands" } as const;
export type Language = keyof typeof LANGUAGES;

export function isLanguage(text: string | undefined): text is Language {
  return text !== undefined && Object.hasOwn(LANGUAGES, text);
}

/** Browsers list their languages best first. */
export function browserLanguage(acceptLanguage: string | null): Language {
  const wanted = (acceptLanguage ?? "").split(",").map((range) => range.trim().toLowerCase().split(/[-;]/)[0]);
  return wanted.find(isLanguage) ?? "en";
}
