import type { Names, Words } from "./words";

/** How a sentence makes a word a value, leaves it open or gives it another part. */
export interface Phrasing {
  /** Everyday words, which are values only where they are marked as such. */
  everyday: Words;
  /** Those that are no value even as a whole message. */
  answers: Words;
  /** Those that are values wherever an enum has them. */
  choices: Words;
  /** Those that are values in this place, which lookarounds give. */
  meant: Words;
  /** The start of a longer place name: the "New" of "New York". */
  placeStarts: Words;
  /** Members of enums, by the other words for them. */
  members: Names<string>;
  /** They let one value count for several rows. */
  forAll: Words;
  roughly: Words;
  maybe: Words;
  /** Before a `to` that gives no direction: "next to". */
  noDirection: Words;
  /** Before an amount of which a part is meant: "half of". */
  partOf: Words;
  /** After an amount from which something is taken. */
  less: Words;
  /** Before an amount by which another changes: "raise it by". */
  step: Words;
  /** Before the one who loses something: "take it off". */
  takenFrom: Words;
  /** Before what a setting is now: "is at". */
  present: Words;
  /** Before what an account holds. */
  balance: Words;
  /** Before a bare number that is someone's age. */
  age: Words;
}
