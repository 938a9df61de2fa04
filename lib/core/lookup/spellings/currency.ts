import { CURRENCY_WORDS, DOLLARS } from "../numbers/currencies";
import type { Sought } from "../sought";
import { conventionsOf } from "../text/locale";
import { anyOf } from "../text/patterns";
import { matchesOf, spanOf, type Reading } from "../text/reader";
import { toMention, type Spelling } from "./spelling";

const CURRENCY = new RegExp(`(?:(?<![a-z])|(?![a-z]))${anyOf(CURRENCY_WORDS.keys())}(?:(?![a-z])|(?<![a-z]))`, "g");

export function readCurrencies(text: string): Reading[] {
  return matchesOf(CURRENCY, text).map((match) => ({ ...spanOf(match), key: CURRENCY_WORDS.get(match[0]) ?? "" }));
}

/** Plain dollars are those of the locale's country, if it has any; otherwise the only ones on offer, or American. */
function plainDollars(locale: string | null, { members }: Sought): string {
  const local = `${locale === null ? "" : conventionsOf(locale).region}d`.toLowerCase();
  if (DOLLARS.includes(local)) return local;
  const offered = DOLLARS.filter((code) => members.some((member) => String(member).toLowerCase() === code));
  return offered.length === 1 ? (offered[0] ?? "usd") : "usd";
}

/** A currency's code, from its sign or its name. */
export const currency: Spelling = (sought, texts) => {
  const code = sought.text.toLowerCase();
  if (code.length !== 3 || CURRENCY_WORDS.get(code) !== code) return null;
  const readings = texts.read(readCurrencies);
  const dollars = (readings.get("$") ?? []).filter(
    ({ passage }) => plainDollars(texts.settingOf(passage).locale, sought) === code,
  );
  return [...(readings.get(code) ?? []), ...dollars].map((reading) => toMention(reading, sought.text));
};
