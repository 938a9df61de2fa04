import { browserLanguage, isLanguage, type Language } from "@/components/i18n/language";

export const THEMES = ["system", "light", "dark"] as const;

export interface Preferences {
  language: Language;
  theme: (typeof THEMES)[number];
}

// Cookies, so that the first paint is right without an inline script.
const cookieName = (preference: keyof Preferences): string => `paraaf-${preference}`;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function readPreferences(
  cookie: (name: string) => string | undefined,
  acceptLanguage: string | null,
): Preferences {
  const language = cookie(cookieName("language"));
  return {
    language: isLanguage(language) ? language : browserLanguage(acceptLanguage),
    theme: THEMES.find((theme) => theme === cookie(cookieName("theme"))) ?? "system",
  };
}

export function storePreference(preference: keyof Preferences, value: string): void {
  document.cookie = `${cookieName(preference)}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  document.documentElement.setAttribute(preference === "language" ? "lang" : "data-theme", value);
}
