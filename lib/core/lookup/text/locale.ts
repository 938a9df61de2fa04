import { rememberByText } from "@/lib/core/remember";
import type { Setting } from "./reader";

/** What a locale settles about digits. */
export interface Conventions {
  decimal: string;
  /** Null where the tag does not say: plain "en" is written both ways. */
  dayFirst: boolean | null;
  language: string;
  region: string | undefined;
}

/** Remembered, because building an Intl formatter costs more than a whole judgement. */
export const conventionsOf = rememberByText(1000, (locale): Conventions => {
  const { language, region } = new Intl.Locale(locale);
  const parts = new Intl.DateTimeFormat(locale, { timeZone: "UTC" }).formatToParts(0).map(({ type }) => type);
  const isSettled = Intl.DateTimeFormat.supportedLocalesOf(locale).length > 0 && (language !== "en" || region);
  return {
    decimal: new Intl.NumberFormat([locale, "en"]).format(1.5).includes(",") ? "," : ".",
    dayFirst: isSettled ? parts.indexOf("day") < parts.indexOf("month") : null,
    language,
    region,
  };
});

type Digits = { decimal: string | null; dayFirst: boolean | null };

/**
 * How a message writes its digits: as its language does, and as the locale does where that is of the same language or
 * the language leaves it open. A message that mixes the two languages is read both ways where they differ.
 */
export function digitsIn({ locale, words }: Setting): Digits {
  const local = locale === null ? null : conventionsOf(locale);
  const rank = words.languages.findIndex(({ code }) => code === local?.language);
  const settle = <T>(own: T | null, byLocale: T | null = null): T | null => {
    if (own === null || (rank === 0 && byLocale !== null)) return byLocale;
    return rank > 0 && byLocale !== own ? null : own;
  };
  return {
    decimal: settle<string>(words.numbers.decimal, local?.decimal),
    dayFirst: settle(words.dates.dayFirst, local?.dayFirst),
  };
}
