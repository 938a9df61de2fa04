import type { Field } from "@/lib/contract/form";
import { plainName } from "./plain-name";

type Described = Pick<Field, "name" | "description">;

const MONEY = /\b(amount|price|cost|total|fee|balance|budget|salary|refund|cents|bedrag|prijs)$/;
const MINOR_UNITS = /\bin (euro ?)?cent(s|en)\b|\b(minor|smallest( currency)?) units?\b/i;
const CURRENCY_WORDS = { EUR: /\beur(os?)?\b|€/i, USD: /\busd\b|\bUS dollars?\b/i, GBP: /\bgbp\b|£/i };
const UNITS = new Map([
  ["ms", "millisecond"],
  ["seconds", "second"],
  ["minutes", "minute"],
  ["hours", "hour"],
  ["days", "day"],
  ["bytes", "byte"],
  ["kg", "kilogram"],
  ["km", "kilometer"],
  ["percent", "percent"],
]);

/** No digit is ever rounded away. */
const EXACT = { maximumFractionDigits: 20 };

/**
 * A number with the unit that its field states, or null. `currency` is the call's own currency argument. A unit is
 * never guessed: a wrong one misleads more than none.
 */
export function formatAmount(value: number, field: Described, currency: string | null, locale: string): string | null {
  if (String(value).includes("e")) return null;
  const name = plainName(field.name).toLowerCase();
  const unit = UNITS.get(name.split(" ").at(-1) ?? "");
  if (unit) return value.toLocaleString(locale, { ...EXACT, style: "unit", unit, unitDisplay: "long" });
  if (!MONEY.test(name.replace(/ (eur|usd|gbp)$/, ""))) return null;

  const code = currency ?? statedCurrency(`${name} ${field.description}`);
  const isMinor = name.endsWith("cents") || MINOR_UNITS.test(field.description);
  const minimumFractionDigits = Number.isInteger(value) ? 0 : 2;
  if (code === null) return isMinor ? null : value.toLocaleString(locale, { ...EXACT, minimumFractionDigits });
  const style = { style: "currency", currency: code } as const;
  const decimals = isMinor ? new Intl.NumberFormat(locale, style).resolvedOptions().maximumFractionDigits : 0;
  // As a decimal string, because dividing a double would add digits.
  return new Intl.NumberFormat(locale, { ...style, ...EXACT }).format(`${value}e-${decimals}` as `${number}`);
}

function statedCurrency(text: string): string | null {
  const stated = Object.entries(CURRENCY_WORDS).filter(([, words]) => words.test(text));
  return stated.length === 1 ? (stated[0]?.[0] ?? null) : null;
}
