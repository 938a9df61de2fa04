import type { Words } from "./words";

export interface Corrections {
  /** They withdraw what was just said. */
  withdraws: Words;
  /** What may come before those in their clause. */
  leadIns: Words;
  /** What may follow them, and puts nothing in the place of what they withdraw. */
  courtesies: Words;
  /** The new value follows these. */
  corrects: Words;
  /** The new value may also come before these. */
  instead: Words;
  /** With these a sentence adds to what was said. */
  adds: Words;
  /** After these any one word may be the new value: "make it blue". */
  replaces: Words;
  /** Except these. */
  noValue: Words;
  /** Words with a capital that are no names. */
  noName: Words;
  /** The stems of verbs for changing a value. */
  changes: Words;
  /** "Change it", up to the "from" of an old value that is no number. */
  changeIt: Words;
  /** Verbs that take the old name first, and the new one after `into`. */
  renames: Words;
  /** Between an old value and the new one. */
  into: Words;
  /** Those that never make a range. */
  onlyInto: Words;
}
