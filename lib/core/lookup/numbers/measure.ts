import { EVERY_LANGUAGE } from "@/lib/core/languages/vocabulary";
import { rememberByText, rememberInJudgement } from "@/lib/core/remember";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { textAfter, type Place } from "../text/passage";
import { stem } from "../text/names";
import { wholeWords } from "../text/patterns";
import type { NumberReading } from "./read-numbers";
import { isSameUnit, unitsIn, type Unit } from "./units";

/** What a field's name and description say that its number stands for. */
export interface Measure {
  kind: "code" | "count" | "money" | "other";
  units: Unit[];
  /** The dimensions that it can have. Empty where the field does not say. */
  dimensions: string[];
  /** The unit in which it holds a length of time, into which other units convert. */
  timeUnit: string | null;
  /** It asks for cents, not for whole euros or dollars. */
  cents: boolean;
  /** Whether 5% is written 5, 0.05, or either. */
  percentAs: "whole" | "fraction" | "either";
}

const { fields } = EVERY_LANGUAGE;
const NO_UNIT_IN_NAME = wholeWords(fields.noUnitInName, "g");
const NO_UNIT_IN_DESCRIPTION = wholeWords(fields.noUnitInDescription, "g");
const IN_UNIT = wholeWords(`${fields.inUnit} \\S+`, "g");
const HEADCOUNT = new RegExp(`${fields.headcount}$`);

const unitsOfName = rememberByText(2_000, (name) => unitsIn(name.replace(NO_UNIT_IN_NAME, "")));
const unitsOfDescription = rememberByText(2_000, (about) => unitsIn(about.replace(NO_UNIT_IN_DESCRIPTION, "")));

function kindOf({ name, about }: SearchValue, units: readonly Unit[]): Measure["kind"] {
  if (fieldWords.end("code", name)) return "code";
  if (fieldWords.hold("money", name) || units[0]?.dimension === "money") return "money";
  if (fieldWords.hold("count", name) || fieldWords.start("howMany", about)) return "count";
  return fieldWords.are("anyAmount", name) && units.length === 0 ? "money" : "other";
}

function percentForm({ name, about, field }: SearchValue): Measure["percentAs"] {
  if (fieldWords.hold("fraction", about) || field?.schema.maximum === 1) return "fraction";
  return fieldWords.hold("percent", `${name} ${about}`) ? "whole" : "either";
}

/** All of the description counts here: to miss its "in cents" is to be out by a factor of a hundred. */
function asksForCents({ name, field }: SearchValue): boolean {
  if (fieldWords.hold("cents", name) || fieldWords.end("centsInName", name)) return true;
  const description = field?.description.toLowerCase() ?? "";
  return fieldWords.hold("cents", description) && !fieldWords.hold("notCents", description);
}

/** The one unit of time that the name has, or else that the description asks for, or else that it speaks of. */
function timeUnitOf({ name, about }: SearchValue, named: readonly Unit[], described: readonly Unit[]): string | null {
  if (fieldWords.are("datePart", name) || fieldWords.are("timePart", name)) return null;
  const asked = unitsIn(about.match(IN_UNIT)?.join(" ") ?? "");
  const [names] = [named, asked, described]
    .map((units) => new Set(units.filter(({ dimension }) => dimension === "time").map((unit) => unit.name)))
    .filter(({ size }) => size > 0);
  return names?.size === 1 ? ([...names][0] ?? null) : null;
}

function readMeasure(sought: SearchValue): Measure {
  const { name, about } = sought;
  const [named, described] = [unitsOfName(name), unitsOfDescription(about)];
  // "Price of the room" is no count of rooms, and "adults" is not widened by a description that mentions children.
  const all = named.some(({ dimension }) => dimension === "count") ? named : [...named, ...described];
  const cents = asksForCents(sought);
  const kind = cents ? "money" : kindOf(sought, all);
  const units = all.filter(
    ({ dimension, name: unit }) => unit !== "cent" && (kind !== "money" || dimension === "money"),
  );
  const dimensions = units.map(({ dimension }) => dimension);
  if (fieldWords.hold("duration", name)) dimensions.push("time");
  const timeUnit = dimensions.includes("time") ? timeUnitOf(sought, named, described) : null;
  return { kind, units, dimensions, timeUnit, cents, percentAs: percentForm(sought) };
}

export const measureOf = rememberInJudgement(readMeasure);

function fitsUnit(unit: Unit, measure: Measure, name: string): boolean {
  // "Degrees Celsius" does not ask for any degrees.
  const named = measure.units.filter(({ name }) => name !== "°");
  if ((named.length > 0 ? named : measure.units).some((own) => isSameUnit(own, unit))) return true;
  if (unit.name === "cent") return measure.kind === "money" || measure.kind === "other";
  if (measure.units.some(({ dimension }) => dimension === unit.dimension)) return false;
  if (
    measure.kind === "code" ||
    (measure.percentAs === "whole" && measure.kind === "other" && unit.dimension === "money")
  )
    return false;
  if (measure.kind === "count") return unit.dimension === "count" && measure.dimensions.length === 0;
  // A bare "amount" may also be one of flour or of data. A Dutch "ton" is 100,000.
  if (measure.kind === "money")
    return (
      unit.dimension === "money" ||
      (fieldWords.are("anyAmount", name) && /mass|volume|data|length/.test(unit.dimension) && unit.name !== "ton")
    );
  const measured = measure.dimensions.filter((dimension) => dimension !== "count");
  return measured.length === 0 || measured.includes(unit.dimension) || unit.dimension === "share";
}

/** `seats` asks how many, where `seat` asks which. */
function isHeadcount({ dimensions }: Measure, { name }: SearchValue): boolean {
  return dimensions.includes("count") && HEADCOUNT.test(name);
}

/** Whether a number that was read could be this field's: not one with another unit, or a part of a date. */
export function fitsField(reading: NumberReading & Place, measure: Measure, sought: SearchValue): boolean {
  switch (reading.role) {
    case "date":
      return fieldWords.are("datePart", sought.name.replace(/^\S+ /, ""));
    case "time":
      return fieldWords.end("timePart", sought.name);
    case "code":
      return measure.kind === "code" || (measure.kind === "other" && !isHeadcount(measure, sought));
    case "ordinal": {
      const next = /^ ([a-z]+)/.exec(textAfter(reading, 24))?.[1] ?? "";
      return (
        measure.kind !== "count" &&
        (sought.stems.some((word) => fieldWords.are("position", word)) || sought.stems.includes(stem(next)))
      );
    }
    default:
      if (reading.unit?.dimension === "time" && isHeadcount(measure, sought))
        return measure.dimensions.includes("time");
      return !reading.unit || fitsUnit(reading.unit, measure, sought.name);
  }
}
