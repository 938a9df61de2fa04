import type { Words } from "./words";

/** The small words that hold a sentence together. */
export interface Grammar {
  and: Words;
  or: Words;
  /** The definite article. */
  the: Words;
  /** "My", "our". */
  my: Words;
  /** Before where something comes from, or starts. */
  from: Words;
  /** Before where something goes, or whom it goes to. */
  to: Words;
  /** Between the two ends of a range. */
  through: Words;
  between: Words;
  /** All that may come before a name, and say which part it has. */
  prepositions: Words;
  /** Conjunctions that start a new clause. */
  newClause: Words;
  /** A full stop after these ends no sentence. */
  abbreviations: Words;
}
