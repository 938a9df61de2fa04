import type { Words } from "./words";

export interface Limits {
  /** Before a value that is the most, or the least. */
  upper: Words;
  lower: Words;
  /** After such a value. */
  upperAfter: Words;
  lowerAfter: Words;
  /** A few words after `not`, `more` makes an upper limit and `less` a lower one. */
  not: Words;
  more: Words;
  less: Words;
  /** What may come between those words and the value. */
  fillers: Words;
  /** They bound one kind of value only: "by Friday" but "multiply by 3". */
  upperDateOrTime: Words;
  upperTime: Words;
  lowerTime: Words;
  /** "Over 200", but not "over 5 years". */
  lowerAmount: Words;
  /** Before a number with a unit, these say when: "after 3 years". */
  when: Words;
  /** The end of a sentence so far, that makes the next value no limit: "postpone it until". */
  noLimit: Words;
}
