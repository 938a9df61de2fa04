import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { currencyWords, DOLLARS, isCurrencyCode } from "../numbers/currencies";
import type { SearchValue } from "../search-value";
import { remembered } from "../text/lazy";
import { conventionsOf } from "../text/locale";
import { anyOf } from "../text/patterns";
import { matchesOf, spanOf, type Reading, type Setting } from "../text/reader";
import { toMention, type Spelling } from "./spelling";

const patternOf = remembered((words: Vocabulary) => {
  const currency = anyOf(currencyWords(words).keys());
  return new RegExp(`(?:(?<![a-z])|(?![a-z]))${currency}(?:(?![a-z])|(?<![a-z]))`, "g");
});

export function readCurrencies(text: string, { words }: Pick<Setting, "words">): Reading[] {
  const codes = currencyWords(words);
  return matchesOf(patternOf(words), text).map((match) => ({ ...spanOf(match), key: codes.get(match[0]) ?? "" }));
}

/** Plain dollars are those of the locale's country, if it has any; otherwise the only ones on offer, or American. */
function plainDollars(locale: string | null, { members }: SearchValue): string {
  const local = `${locale === null ? "" : conventionsOf(locale).region}d`.toLowerCase();
  if (DOLLARS.includes(local)) return local;
  const offered = DOLLARS.filter((code) => members.some((member) => String(member).toLowerCase() === code));
  return offered.length === 1 ? (offered[0] ?? "usd") : "usd";
}

/** A currency's code, from its sign or its name. */
export const currency: Spelling = (sought, texts) => {
  const code = sought.text.toLowerCase();
  if (code.length !== 3 || !isCurrencyCode(code)) return null;
  const readings = texts.read(readCurrencies);
  const dollars = (readings.get("$") ?? []).filter(
    ({ passage }) => plainDollars(texts.settingOf(passage).locale, sought) === code,
  );
  return [...(readings.get(code) ?? []), ...dollars].map((reading) => toMention(reading, sought.text));
};
