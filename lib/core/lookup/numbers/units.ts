import { anyOf, wholeWords, WORD_END } from "../text/patterns";
import { matchesOf } from "../text/reader";
import { CURRENCY_WORDS, isSameCurrency } from "./currencies";

/** What a number measures or counts. */
export interface Unit {
  dimension: string;
  name: string;
}

// For each dimension its units, parted by a bar, each with its spellings. A plural in -s is added.
const UNITS: Record<string, string> = {
  money: "cent,ct,p,pence,eurocent,centen",
  share: "%,percent,per cent,procent,pct",
  time:
    "millisecond,ms,milliseconden|second,sec,s,seconde,seconden|minute,min,minuut,minuten|hour,hr,h,uur,uren|" +
    "day,night,dag,dagen,nacht,nachten|week,wk,weken|month,maand,maanden|year,yr,jaar,jaren",
  length:
    "mm,millimeter,millimetre|cm,centimeter,centimetre|m,meter,metre|km,kilometer,kilometre|" +
    "inch,inches|ft,foot,feet|mile,mi,mijl",
  mass: "mcg,μg,microgram|mg,milligram|g,gram|kg,kilo,kilogram|lb|oz,ounce|ton,tonne",
  volume: "ml,milliliter,millilitre|l,liter,litre|gallon|tsp,teaspoon|tbsp,tablespoon",
  data: "byte|kb,kilobyte|mb,megabyte,mib|gb,gigabyte,gib,gig|tb,terabyte",
  degrees: "°,degree,graden|°c,celsius|°f,fahrenheit",
  speed: "mph|km/h,kph,kmh,km/u|m/s",
  electric: "hz,hertz|khz|mhz|ghz|volt,v|watt,w|kw|kwh|ohm|mah",
  screen: "px,pixel|dpi",
  rating: "star,ster,sterren",
  count:
    "people,person,guest,passenger,traveler,traveller,attendee,rider,seat,ticket,of us,persoon,personen,gasten,mensen,kaartje|" +
    "adult,volwassene,volwassenen|child,children,kid,kinderen,kind|infant,baby,babies|" +
    "room,kamer|bedroom,bed,slaapkamer|bathroom,bath,badkamer|bag,baggage,suitcase,koffer",
};

const UNIT_WORDS = new Map<string, Unit>([
  ...Object.entries(UNITS).flatMap(([dimension, units]) =>
    units.split("|").flatMap((unit) => {
      const spellings = unit.split(",");
      const plurals = spellings.filter((word) => /^[a-z]{2,}$/.test(word)).map((word) => `${word}s`);
      return [...plurals, ...spellings].map((word) => [word, { dimension, name: spellings[0] ?? "" }] as const);
    }),
  ),
  ...[...CURRENCY_WORDS].map(([word, name]) => [word, { dimension: "money", name }] as const),
]);

const BETWEEN = "(?:more|extra|additional|full|whole|other|checked|business|working|hotel|double|single|volle) ";
const UNIT_AFTER = new RegExp(
  `^(?:,-{1,2})?[ -]?(?:${BETWEEN})?(${anyOf(UNIT_WORDS.keys())})(?:${WORD_END}|(?<![a-z]))`,
);
const CURRENCY_BEFORE = new RegExp(
  `(?:(?<![a-z])${anyOf([...CURRENCY_WORDS.keys()].filter((word) => /^[a-z]{1,2}\$$/.test(word)))}|[€$£¥₹₩฿]|(?<![a-z])(?:eur|usd|gbp|jpy|chf|cad|aud|inr|cny))(?= ?-?$)`,
);
const NAMED = wholeWords(anyOf([...UNIT_WORDS.keys()].filter((word) => word.length > 1 && word !== "kind")), "g");

/** The unit that a text starts with, and its length. */
export function unitAfter(text: string): { unit: Unit; length: number } | null {
  const match = UNIT_AFTER.exec(text);
  const unit = UNIT_WORDS.get(match?.[1] ?? "");
  return match && unit ? { unit, length: match[0].length } : null;
}

/** The currency sign or code that a text ends in, and how far from the end it starts. */
export function currencyBefore(text: string): { unit: Unit; length: number } | null {
  const match = CURRENCY_BEFORE.exec(text);
  const unit = UNIT_WORDS.get(match?.[0] ?? "");
  return match && unit ? { unit, length: text.length - match.index } : null;
}

/** The units that a field's name or description speaks of. */
export function unitsIn(text: string): Unit[] {
  return matchesOf(NAMED, text).flatMap(([word]) => UNIT_WORDS.get(word) ?? []);
}

/** Every spelling of the unit of measure that this word names. */
export function spellingsOfUnit(word: string): string[] {
  const unit = UNIT_WORDS.get(word);
  if (!unit || unit.dimension === "count") return [];
  // A night counts as a day, but is no other word for it.
  const isNight = (spelling: string): boolean => /^n/.test(spelling);
  const spellings = [...UNIT_WORDS].filter(([, { name }]) => name === unit.name).map(([spelling]) => spelling);
  return spellings.filter((spelling) => isNight(spelling) === isNight(word));
}

export function isSameUnit(a: Unit, b: Unit): boolean {
  if (a.dimension === "money" && b.dimension === "money") return isSameCurrency(a.name, b.name);
  // Adults are people, and a pound may be a weight.
  const names = [a.name, b.name].sort().join(" ");
  if (a.dimension === "degrees" && b.dimension === "degrees" && names.startsWith("° ")) return true;
  return a.name === b.name || names === "adult people" || names === "gbp lb";
}
