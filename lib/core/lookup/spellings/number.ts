import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { rememberByText } from "@/lib/core/remember";
import { isLongNumeral, keyOfNumeral, shiftKey } from "../numbers/decimal";
import { fitsField, measureOf, type Measure } from "../numbers/measure";
import { durationKey, readDurations } from "../numbers/read-durations";
import { readNumbers, type NumberReading } from "../numbers/read-numbers";
import { currencyBefore, isSameUnit, unitAfter } from "../numbers/units";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { foldValue } from "../text/fold";
import { wordsOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { overlaps, quoteOf, type Place } from "../text/passage";
import { endingIn, startingWith } from "../text/patterns";
import { IN_ENGLISH, NO_SETTING } from "../text/reader";
import type { TextIndex } from "../text/text-index";
import { phrase } from "./phrase";
import { toMention, type Mention, type Spelling } from "./spelling";

/** By how many places the decimal point of what the user wrote may move to give the field's value. */
function shiftsFor({ unit }: NumberReading, measure: Measure): number[] {
  if (unit?.name === "cent") return [measure.cents ? 0 : -2];
  if (measure.cents) return [unit?.name === "jpy" || unit?.name === "krw" ? 0 : 2];
  if (unit?.name !== "%" || measure.percentAs === "whole") return [0];
  return measure.percentAs === "fraction" ? [-2] : [0, -2];
}

/** A whole number's field leaves "1,250" only one reading. */
function isSettledByType({ otherwise }: NumberReading, sought: SearchValue, measure: Measure): boolean {
  return sought.field?.schema.type === "integer" && !measure.cents && /^\d+\.\d+$/.test(otherwise ?? "");
}

const BRAND = /\b[A-Za-z]*[a-z][A-Z][a-z]+ $/;
const PROPER_NAME = /(?<= )(?:[A-Z][a-z]+ ){1,2}$/;

const patternsOf = remembered(({ numbers }: Vocabulary) => ({
  beforeProduct: endingIn(numbers.beforeProduct),
  beforeShop: endingIn(numbers.beforeShop),
  plural: startingWith(` ${numbers.plurals}`),
  theseFew: endingIn(`${numbers.theseFew} `),
}));

/** With no unit, "the iPhone 15" is no count, and "the 2 invoices" no amount of money. */
function isOfAnotherThing(reading: NumberReading & Place, { kind }: Measure, { name }: SearchValue): boolean {
  if (reading.unit || (kind !== "count" && kind !== "money")) return false;
  const { beforeProduct, beforeShop, plural, theseFew } = patternsOf(wordsOf(reading.passage));
  const before = quoteOf({ ...reading, start: Math.max(0, reading.start - 40), end: reading.start });
  if (kind === "count") {
    if (BRAND.test(before)) return !beforeShop.test(before.replace(BRAND, "").toLowerCase());
    return PROPER_NAME.test(before) && beforeProduct.test(before.replace(PROPER_NAME, "").toLowerCase());
  }
  // A bare "amount" may also be one of shares or of eggs.
  return (
    plural.test(quoteOf({ ...reading, start: reading.end, end: reading.end + 30 })) &&
    (!fieldWords.are("anyAmount", name) || theseFew.test(before.toLowerCase()))
  );
}

/** A length of time that comes to the value in the field's unit. */
function durationsOf(sought: SearchValue, unit: string, texts: TextIndex): Mention[] {
  const durations = texts.read(readDurations).get(durationKey([{ count: Number(sought.text), unit }])) ?? [];
  return durations.map((duration) => ({ ...toMention(duration, sought.text, "number"), reach: duration.reach }));
}

/** In a field for a length of time, a number that is part of one counts only as all of that length. */
function isInDuration(reading: NumberReading & Place, texts: TextIndex): boolean {
  if (reading.unit) return reading.unit.dimension === "time";
  const start = Math.max(0, reading.start - 24);
  const near = readDurations(reading.passage.text.slice(start, reading.end + 24), texts.settingOf(reading.passage));
  return near.some(({ reach }) => overlaps(reach, { start: reading.start - start, end: reading.end - start }));
}

/** A number in any format or in words; as cents, a fraction or another unit of time where the field asks. */
export const number: Spelling = (sought, texts) => {
  const key = keyOfNumeral(sought.text);
  if (key === null) return null;
  if (sought.value === key && isLongNumeral(key) && !texts.mayHoldDigits(key)) return [];
  const measure = measureOf(sought);
  // Version 1.10 is not 1.1, and a long code is no quantity of anything.
  if (measure.kind === "code" && !/^\d{1,4}$/.test(sought.text)) return phrase(sought, texts);

  const { timeUnit } = measure;
  const mentions = timeUnit === null ? [] : durationsOf(sought, timeUnit, texts);
  for (const shift of [0, 2, -2]) {
    for (const reading of texts.read(readNumbers).get(shiftKey(key, -shift)) ?? []) {
      if (!shiftsFor(reading, measure).includes(shift) || !fitsField(reading, measure, sought)) continue;
      if (isOfAnotherThing(reading, measure, sought) || (timeUnit !== null && isInDuration(reading, texts))) continue;
      const readAs = measure.cents && quoteOf(reading) !== key ? `${key} cents` : sought.text;
      const mention = toMention(reading, readAs, measure.kind === "code" ? undefined : "number");
      mentions.push({
        ...mention,
        reach: reading.reach,
        ...(isSettledByType(reading, sought, measure) && { otherwise: undefined }),
      });
    }
  }
  return mentions;
};

/** A list's records have the same few sizes and weights over and over. */
const wholeQuantity = rememberByText(2_000, (text): NumberReading | null => {
  // An id ends in its digits, which an amount does only after a currency.
  if (/\d$/.test(text) && !currencyBefore(text.replace(/-?\d.*/, ""))) return null;
  const word = /\d ?(\D*)$/.exec(text)?.[1] ?? "";
  const isForeign = !unitAfter(word, IN_ENGLISH.words) && unitAfter(word, NO_SETTING.words);
  const [own] = readNumbers(text, { ...(isForeign ? NO_SETTING : IN_ENGLISH), locale: "en" });
  return own && own.reach.start <= 0 && own.reach.end >= text.length ? own : null;
});

/** A number and its unit in one string, such as "15 mg" or "€30". */
export const quantity: Spelling = (sought, texts) => {
  if (sought.text.length > 40 || !/^\D{0,4}\d[\d.,]* ?\D{0,16}$/.test(sought.text) || sought.caseMatters) return null;
  const own = wholeQuantity(foldValue(sought.text));
  const unit = own?.unit;
  if (!own || !unit) return null;
  const readings = texts.read(readNumbers).get(own.key) ?? [];
  const respelled = readings
    .filter((reading) => reading.unit && !reading.role && unit.dimension !== "count" && isSameUnit(reading.unit, unit))
    .map((reading) => toMention({ ...reading, ...reading.reach }, sought.text, "number"));
  return [...respelled, ...phrase(sought, texts).map((mention) => ({ ...mention, scale: "number" as const }))];
};
