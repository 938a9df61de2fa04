import type { Words } from "./words";

/**
 * The words of fields' names and descriptions. A tool's language is not the user's, so those of all packs apply to
 * every tool: leave out a word that means something else in English.
 */
export interface Fields {
  /** Words of a name that say nothing of what the field is about. */
  filler: Words;
  /** In a description, before the default, and before a condition that follows it. */
  defaultIs: Words;
  defaultIf: Words;
  /** At the end of the name of a field that holds a code, and no quantity. */
  code: Words;
  count: Words;
  /** At the start of the description of a count. */
  howMany: Words;
  /** At the end of the name of a count of people or things. */
  headcount: Words;
  money: Words;
  /** The last word of the name of a field of a result that holds money. */
  moneyInResult: Words;
  amount: Words;
  /** Those that may also be a quantity of something else. */
  anyAmount: Words;
  /** An amount that a step changes. */
  price: Words;
  /** In the name of a field that says which currency an amount is in. */
  currency: Words;
  cents: Words;
  centsInName: Words;
  notCents: Words;
  fraction: Words;
  percent: Words;
  duration: Words;
  /** What the records of a result are compared by. */
  rating: Words;
  distance: Words;
  size: Words;
  /** At the end of the name of a journey's count of stops, and in that of its flag for having none. */
  stops: Words;
  direct: Words;
  /** A record's flag that says whether it can be had. */
  available: Words;
  /** Before the unit that a description asks for. */
  inUnit: Words;
  /** Where the word for a unit means something else, in a name and in a description. */
  noUnitInName: Words;
  noUnitInDescription: Words;
  /** A field that an ordinal may fill. */
  position: Words;
  /** A field that holds the name of a person, or of a place to put or meet in. */
  someone: Words;
  /** Opens the description of a field that takes a person. */
  who: Words;
  somewhere: Words;
  /** In the name of a field that says where a thing goes, such as a list or a channel. */
  setting: Words;
  /** At the end of the name of one that takes a word such as "on" or "off". */
  switch: Words;
  /** The same for one that takes what a text is about. */
  topic: Words;
  /** The whole name of the field beside a key. */
  ofKey: Words;
  birth: Words;
  datePart: Words;
  timePart: Words;
  timeZone: Words;
  /** The name of a bound, and what its description says. */
  upper: Words;
  lower: Words;
  eitherBound: Words;
  upperDescribed: Words;
  lowerDescribed: Words;
  /** A field that is meant to hold what is ruled out. */
  excluding: Words;
  old: Words;
  origin: Words;
  destination: Words;
  /** A field in which case matters, unless its name ends in `kindOf`. */
  cased: Words;
  kindOf: Words;
  caseSensitive: Words;
  /** At the end of the name of a field that holds one of a few choices. */
  choice: Words;
  /** In a description, before values that are only examples. */
  forExample: Words;
  phoneOrCard: Words;
  postcode: Words;
  address: Words;
  /** A field that a house number belongs in. */
  street: Words;
  /** Words of a key that say what sort of value it holds, and not which one. */
  sort: Words;
  unit: Words;
  language: Words;
  country: Words;
  state: Words;
  /** A field for a whole text, and one for its heading. */
  text: Words;
  title: Words;
  /** A field of a record of which one word may stand for the whole. */
  naming: Words;
  /** The two sides of an exchange. */
  replacement: Words;
  replaced: Words;
  example: Words;
  localTime: Words;
  /** In a description: a given value takes the place of what is stored, empties it, or leaves it as it is. */
  replaces: Words;
  removes: Words;
  keeps: Words;
  /** What a record has in the place of a value that it lacks. */
  missing: Words;
  /** How it speaks of an empty value. */
  empty: Words;
  /** A token's smallest units. */
  baseUnits: Words;
  inThousands: Words;
  inMillions: Words;
  /** What a verb takes to name the one who acts, and the one who is acted on: `blocker` and `blocked`. */
  doerEndings: Words;
  doneToEndings: Words;
  /** A field of a result that holds only the start of a text. */
  excerpt: Words;
  /** How a result says that some of it is left out. */
  truncated: Words;
}
