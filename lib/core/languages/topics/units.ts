import type { Names, Words } from "./words";

/** The units of each dimension, by the symbols or names that all languages share. */
export const DIMENSIONS = {
  money: ["cent"],
  share: ["%"],
  time: ["ms", "s", "min", "quarter-hour", "h", "day", "week", "month", "year"],
  length: ["mm", "cm", "m", "km", "inch", "ft", "mi"],
  area: ["m²", "hectare", "acre", "sqft"],
  mass: ["mcg", "mg", "g", "kg", "lb", "oz", "ton"],
  volume: ["ml", "l", "gallon", "tsp", "tbsp"],
  data: ["byte", "kb", "mb", "gb", "tb"],
  degrees: ["°", "°c", "°f"],
  speed: ["mph", "km/h", "m/s"],
  electric: ["hz", "khz", "mhz", "ghz", "v", "w", "kw", "kwh", "ohm", "mah"],
  screen: ["px", "dpi"],
  rating: ["star"],
  count: ["people", "adult", "child", "infant", "room", "bedroom", "bathroom", "bag"],
} as const;

export type UnitName = (typeof DIMENSIONS)[keyof typeof DIMENSIONS][number];

export interface Units {
  /** The spellings of each unit, with commas between them. A plural in -s is added. */
  names: Partial<Record<UnitName, string>>;
  /** They count as days, but are no other word for a day. */
  nights: readonly string[];
  /** The names of currencies, each with its code in lower case. Plain dollars are `$`. */
  currencies: Names<string>;
  /** What may come between a number and its unit: "2 more nights". */
  between: Words;
  /** A length of time with no number in it, up to its unit: the "an" of "an hour". */
  oneUnit: Words;
}
