import { rememberByText } from "@/lib/core/remember";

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
