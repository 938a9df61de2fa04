import { rememberByIdentity } from "@/lib/core/remember";
import type { Sought } from "../sought";
import { textAfter, type Place } from "../text/passage";
import { stem } from "../text/names";
import type { NumberReading } from "./read-numbers";
import { isSameUnit, unitsIn, type Unit } from "./units";

/** What a field's name and description say that its number stands for. */
export interface Measure {
  kind: "code" | "count" | "money" | "other";
  units: Unit[];
  /** The dimensions that it can have. Empty where the field does not say. */
  dimensions: string[];
  /** It asks for cents, not for whole euros or dollars. */
  cents: boolean;
  /** Whether 5% is written 5, 0.05, or either. */
  percentAs: "whole" | "fraction" | "either";
}

const CODE =
  /\b(?:ids?|code|zip|zipcode|pin|version|sku|reference|ref|key|token|cvv|account|iban|postcode)$|(?<!^(?:num|number|nr))\b(?<=\w )(?:number|nr|no)$|nummer$/;
const COUNT = /\b(?:quantity|qty|count|num|number of|aantal|how many|hoeveel|party size)\b/;
const MONEY = /\b(?:price|cost|fee|budget|salary|balance|fare|payment|deposit|bedrag|prijs|kosten)\b/;
const CENTS = /\b(?:cents|centen|eurocents?|pence|pennies|minor (?:currency )?units?|smallest (?:currency )?unit)\b/;
const DURATION = /\b(?:duration|timeout|delay|duur|age|leeftijd)\b/;

function kindOf({ name, about }: Sought, units: Unit[]): Measure["kind"] {
  if (CODE.test(name)) return "code";
  if (MONEY.test(name) || units[0]?.dimension === "money") return "money";
  if (COUNT.test(name) || /^(?:the |het )?(?:total )?(?:number of|how many|quantity|aantal)\b/.test(about))
    return "count";
  return /^amount$/.test(name) && units.length === 0 ? "money" : "other";
}

function percentForm({ name, about, field }: Sought): Measure["percentAs"] {
  if (/\b(?:decimal|fraction|ratio|fractie)\b|\b0\.\d+ (?:for|means|is) \d|between 0 and 1\b/.test(about))
    return "fraction";
  if (field?.schema.maximum === 1) return "fraction";
  return /\b(?:percent|percentage|pct|procent)\b/.test(`${name} ${about}`) ? "whole" : "either";
}

function readMeasure(sought: Sought): Measure {
  const { name, about } = sought;
  const named = unitsIn(name.replace(/\bmin\b|\bper \w+|^second\b/g, ""));
  const described = unitsIn(about.replace(/\b(?:per|each|the|a|of the) (?:second|\w+)\b|\bsecond\b|\bmin\b/g, ""));
  // "Price of the room" is no count of rooms, and "adults" is not widened by a description that mentions children.
  const all = named.some(({ dimension }) => dimension === "count") ? named : [...named, ...described];
  const cents =
    CENTS.test(name) || /\bminor$/.test(name) || (CENTS.test(about) && !/\b(?:not in|and) cents/.test(about));
  const kind = cents ? "money" : kindOf(sought, all);
  const units = all.filter(
    ({ dimension, name: unit }) => unit !== "cent" && (kind !== "money" || dimension === "money"),
  );
  const dimensions = units.map(({ dimension }) => dimension);
  if (DURATION.test(name)) dimensions.push("time");
  return { kind, units, dimensions, cents, percentAs: percentForm(sought) };
}

export const measureOf = rememberByIdentity(readMeasure);

function fitsUnit(unit: Unit, measure: Measure, name: string): boolean {
  if (measure.units.some((own) => isSameUnit(own, unit))) return true;
  if (unit.name === "cent") return measure.kind === "money" || measure.kind === "other";
  if (measure.units.some(({ dimension }) => dimension === unit.dimension)) return false;
  if (measure.kind === "code") return false;
  if (measure.kind === "count") return unit.dimension === "count" && measure.dimensions.length === 0;
  // A bare "amount" may also be one of flour or of data. A Dutch "ton" is 100,000.
  if (measure.kind === "money")
    return (
      unit.dimension === "money" ||
      (name === "amount" && /mass|volume|data|length/.test(unit.dimension) && unit.name !== "ton")
    );
  const measured = measure.dimensions.filter((dimension) => dimension !== "count");
  return measured.length === 0 || measured.includes(unit.dimension) || unit.dimension === "share";
}

const POSITION =
  /\b(?:floor|rank|position|place|index|n|nth|k|page|grade|level|round|edition|quarter|week|day|century|term|order|degree|percentile|percentage|verdieping|etage)\b/;

/** `seats` asks how many, where `seat` asks which. */
function isHeadcount({ dimensions }: Measure, { name }: Sought): boolean {
  return dimensions.includes("count") && /(?:s|people|children|personen|gasten)$/.test(name);
}

/** Whether a number that was read could be this field's: not one with another unit, or a part of a date. */
export function fitsField(reading: NumberReading & Place, measure: Measure, sought: Sought): boolean {
  switch (reading.role) {
    case "date":
      return /^(?:\w+ )?(?:year|day|month|jaar|dag|maand)$/.test(sought.name);
    case "time":
      return /\b(?:hour|minute|time|uur|tijd)$/.test(sought.name);
    case "code":
      return measure.kind === "code" || (measure.kind === "other" && !isHeadcount(measure, sought));
    case "ordinal": {
      const next = /^ ([a-z]+)/.exec(textAfter(reading, 24))?.[1] ?? "";
      return (
        measure.kind !== "count" &&
        (sought.stems.some((word) => POSITION.test(word)) || sought.stems.includes(stem(next)))
      );
    }
    default:
      return !reading.unit || fitsUnit(reading.unit, measure, sought.name);
  }
}
