import { keyOfNumeral, shiftKey } from "../numbers/decimal";
import { fitsField, measureOf, type Measure } from "../numbers/measure";
import { readNumbers, type NumberReading } from "../numbers/read-numbers";
import { isSameUnit } from "../numbers/units";
import type { Sought } from "../sought";
import { foldValue } from "../text/fold";
import { quoteOf, type Place } from "../text/passage";
import { NO_SETTING } from "../text/reader";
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
function isSettledByType({ otherwise }: NumberReading, sought: Sought, measure: Measure): boolean {
  return sought.field?.schema.type === "integer" && !measure.cents && /^\d+\.\d+$/.test(otherwise ?? "");
}

const PRODUCT =
  /(?:(?<!\b(?:from|at|bij|van) )\b[A-Za-z]*[a-z][A-Z][a-z]+|\b(?:[Tt]he|an?|new|[Dd]e|het|een|nieuwe)(?: [A-Z][a-z]+){1,2}) $/;
const PLURAL =
  /^ (?!(?:this|plus|minus|thanks|towards|unless|across|always|pls|eens|straks|zoals|volgens|anders|namens|wegens|sinds|\w+days)\b)[a-z]{3,}s\b/;

/** With no unit, "the iPhone 15" is no count, and "the 2 invoices" no amount of money. */
function isOfAnotherThing(reading: NumberReading & Place, { kind }: Measure, { name }: Sought): boolean {
  if (reading.unit || (kind !== "count" && kind !== "money")) return false;
  const before = quoteOf({ ...reading, start: Math.max(0, reading.start - 40), end: reading.start });
  if (kind === "count") return PRODUCT.test(before);
  // A bare "amount" may also be one of shares or of eggs.
  return (
    PLURAL.test(quoteOf({ ...reading, start: reading.end, end: reading.end + 30 })) &&
    (name !== "amount" || /\b(?:the|these|those|my|both) $/i.test(before))
  );
}

/** A number in any format or in words; as cents or as a fraction where the field asks for that. */
export const number: Spelling = (sought, texts) => {
  const key = keyOfNumeral(sought.text);
  if (key === null) return null;
  const measure = measureOf(sought);
  // Version 1.10 is not 1.1, and a long code is no quantity of anything.
  if (measure.kind === "code" && !/^\d{1,4}$/.test(sought.text)) return phrase(sought, texts);

  const mentions: Mention[] = [];
  for (const shift of [0, 2, -2]) {
    for (const reading of texts.read(readNumbers).get(shiftKey(key, -shift)) ?? []) {
      if (!shiftsFor(reading, measure).includes(shift) || !fitsField(reading, measure, sought)) continue;
      if (isOfAnotherThing(reading, measure, sought)) continue;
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

/** A number and its unit in one string, such as "15 mg" or "€30". */
export const quantity: Spelling = (sought, texts) => {
  if (sought.text.length > 40 || !/^\D{0,4}\d[\d.,]* ?\D{0,16}$/.test(sought.text)) return null;
  const text = foldValue(sought.text);
  const [own] = readNumbers(text, { ...NO_SETTING, locale: "en" });
  const unit = own?.unit;
  if (!own || !unit || own.reach.start > 0 || own.reach.end < text.length || sought.caseMatters) return null;
  const readings = texts.read(readNumbers).get(own.key) ?? [];
  const respelled = readings
    .filter((reading) => reading.unit && !reading.role && unit.dimension !== "count" && isSameUnit(reading.unit, unit))
    .map((reading) => toMention({ ...reading, ...reading.reach }, sought.text, "number"));
  return [...respelled, ...phrase(sought, texts).map((mention) => ({ ...mention, scale: "number" as const }))];
};
