import { keyOfNumeral, shiftKey } from "../numbers/decimal";
import { fitsField, measureOf, type Measure } from "../numbers/measure";
import { readNumbers, type NumberReading } from "../numbers/read-numbers";
import { isSameUnit } from "../numbers/units";
import type { Sought } from "../sought";
import { foldValue } from "../text/fold";
import { quoteOf } from "../text/passage";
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
