import type { Names, Words } from "./words";

export interface Numbers {
  /** The decimal sign. Null leaves it to the locale. */
  decimal: "." | "," | null;
  /** Zero to ninety-nine, and any hundreds that have a word of their own. */
  cardinals: Names;
  /** As far as the days of a month need. */
  ordinals: Names;
  /** The "th" of "4th". */
  ordinalEndings: Words;
  /** Each word's power of ten. */
  scales: Names;
  /** The same for the words that may follow digits: "2 million", "5 grand". */
  digitScales: Names;
  dozen: Words;
  /** Between the words of one number, with their spaces: " and ". */
  joiners: Words;
  /** "Half a" is 0.5. */
  halves: Names;
  /** Straight after a number or its unit, with its space: " and a half". */
  andAHalf: Words;
  point: Words;
  minus: Words;
  /** The same, before degrees only. */
  belowZero: Words;
  /** Between an amount and its cents. */
  beforeCents: Words;
  /** What may follow cents that have no unit: "twelve euro fifty to Ann". */
  afterCents: Words;
  /** Articles that count as one only before a unit of measure. */
  articles: Words;
  /** A number word where it is something else, with what surrounds it in lookarounds. */
  noNumber: Words;
  /** The same, but a unit after it makes it a number. */
  noNumberAlone: Words;
  /** A number after these names a thing: "invoice 4410". */
  labels: Words;
  /** What follows a house number. */
  streets: Words;
  /** Before a year. */
  inYear: Words;
  /** Before a product's name, whose number counts nothing: "the Galaxy 9". */
  beforeProduct: Words;
  /** Before a shop's name, which a count may follow. */
  beforeShop: Words;
  /** A plural noun, which the number before it counts. */
  plurals: Words;
  /** Before a count of things that are known already: "the 2 invoices". */
  theseFew: Words;
}
