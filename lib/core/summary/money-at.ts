import type { Field } from "@/lib/contract/form";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { childPointer } from "@/lib/contract/pointer";
import type { Money } from "../case";
import type { Place } from "../checklist/places";
import { EVERY_LANGUAGE } from "../languages/vocabulary";
import type { ConversationIndex } from "../lookup/index-conversation";
import { CURRENCY_SIGNS } from "../lookup/numbers/currencies";
import { measureOf } from "../lookup/numbers/measure";
import { unitsIn } from "../lookup/numbers/units";
import { toSearchValue, type SearchValue } from "../lookup/search-value";
import { fieldWords } from "../lookup/text/field-words";
import { remembered } from "../lookup/text/lazy";
import { spacedName } from "../lookup/text/names";
import { wholeWords } from "../lookup/text/patterns";
import { isSurelyCurrency, unitsSaid } from "./units-said";

/** Digits that a format shows without changing one: no exponent, and no zero in front. */
const DECIMAL = /^-?(?:0|[1-9]\d{0,20})(?:\.\d{1,20})?$/;
const IN_UNIT = wholeWords(`${EVERY_LANGUAGE.fields.inUnit} \\S+`, "g");

type Currencies = (string | undefined)[];

const isDecimal = (value: Json): boolean => typeof value !== "object" && DECIMAL.test(String(value));
const isCurrencyKey = (key: string): boolean => fieldWords.hold("currency", spacedName(key));

/** "Price in euro" names money, and "price level" does not. A bare "amount" or "total" may count something else. */
function namesMoney(name: string): "surely" | "perhaps" | null {
  const isUnit = (word: string): boolean => fieldWords.are("inUnit", word) || unitsIn(word)[0]?.dimension === "money";
  const last = name.split(" ").findLast((word) => !isUnit(word)) ?? "";
  if (fieldWords.are("money", last)) return "surely";
  return fieldWords.are("moneyInResult", last) || fieldWords.are("anyAmount", last) ? "perhaps" : null;
}

function codeOf(value: Json): string | undefined {
  if (typeof value !== "string") return undefined;
  return (CURRENCY_SIGNS.get(value.toLowerCase()) ?? /^[a-z]{3}$/i.exec(value)?.[0])?.toUpperCase();
}

/** An amount whose currency is open has its two decimals, unless it may as well be a count. */
function moneyOf(currencies: Currencies, value: Json, isSure: boolean, inCents = false): Money | null {
  const [currency, ...others] = new Set(currencies.map((code) => code?.toUpperCase()));
  if (currency !== undefined && others.length === 0) return { currency, ...(inCents && { inCents }) };
  return !inCents && (isSure || currencies.length > 0 || String(value).includes(".")) ? {} : null;
}

/** The units that a field gives its number. Where its name says nothing of money, one mentioned in passing is none. */
function unitsStated({ name, about }: SearchValue, isNamed: boolean): string {
  return `${name} ${isNamed ? about : (about.match(IN_UNIT)?.join(" ") ?? "")}`;
}

/**
 * Tells whether a value of the call is money, and in which currency: the call's, else the field's, else the one that the
 * user wrote with it. A currency field for which `isKnown` is false holds a guess.
 */
export function moneyTeller(
  index: ConversationIndex,
  isKnown: (pointer: string) => boolean,
): (place: Place, field: Field) => Money | null {
  const givenIn = remembered((holder: Place | null): Currencies => {
    if (holder === null) return [];
    const own = Object.entries(isJsonObject(holder.value) ? holder.value : {})
      .filter(([key, value]) => value !== null && isCurrencyKey(key))
      .map(([key, value]) => (isKnown(childPointer(holder.pointer, key)) ? codeOf(value) : undefined));
    return own.length > 0 ? own : givenIn(holder.parent);
  });

  return ({ value = null, parent }, field) => {
    if (!isDecimal(value)) return null;
    const sought = toSearchValue(value, field);
    const { kind, units, cents, percentAs } = measureOf(sought);
    if (percentAs !== "either" || (kind !== "money" && (kind !== "other" || units.length > 0))) return null;

    const named = namesMoney(sought.name);
    const isSure = named === "surely" || cents;
    const wording = unitsStated(sought, named !== null || cents);
    const stated = unitsIn(wording).filter(({ dimension, name }) => dimension === "money" && name !== "cent");
    if (!isSure && !stated.every((unit) => isSurelyCurrency(unit, wording))) return null;
    const isMoneyField = named !== null || cents || stated.length > 0;
    const given = givenIn(parent);
    if (isMoneyField && given.length + stated.length > 0) {
      return moneyOf(given.length > 0 ? given : stated.map(({ name }) => name), value, isSure, cents);
    }

    const said = unitsSaid(sought.text, cents, index);
    const currencies = said.flatMap(({ unit, words }) =>
      unit?.dimension === "money" && (isSure || isSurelyCurrency(unit, words)) ? unit.name : [],
    );
    // Only the user's words make any other field money, so they must do so each time.
    if (!isMoneyField && (said.length === 0 || currencies.length < said.length)) return null;
    if (!isSure && currencies.length === 0 && said.some(({ unit }) => unit)) return null;
    return moneyOf(given.length > 0 ? given : currencies, value, isSure, cents);
  };
}

/** The same for a field of a result's record, which has only its name and its neighbours to go by. */
export function moneyInRecord(path: string, value: Json, record: JsonObject): Money | null {
  const name = spacedName(path);
  const named = isDecimal(value) && !fieldWords.hold("cents", name) ? namesMoney(name) : null;
  if (named === null) return null;
  const currencies = Object.entries(record).flatMap(([key, code]) => (isCurrencyKey(key) ? [codeOf(code)] : []));
  return moneyOf(currencies, value, named === "surely");
}
