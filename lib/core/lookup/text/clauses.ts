import { textAfter, textBefore, type Place } from "./passage";

// A full stop ends a sentence only before a space, so that an address or a decimal stays whole.
const SENTENCE_END =
  "(?<!\\b(?:mr|mrs|ms|dr|st|nr|e\\.g|i\\.e|max|min|dhr|mevr|i\\.p\\.v))[.!?;](?:[\"')]? |$)|[\\n。]";
const CLAUSE_END = `${SENTENCE_END}|,(?!\\d)| [-–] |—|[()]| (?:but|because|since|so|then|however|although|though|while|maar|omdat|dus|echter) `;

function cutter(ends: string): { before: (place: Place) => string; after: (place: Place) => string } {
  const [last, first] = [new RegExp(`^[^]*(?:${ends.replace("|$", "")})`), new RegExp(ends)];
  return {
    before: (place) => textBefore(place).replace(last, ""),
    after: (place) => textAfter(place).split(first, 1)[0] ?? "",
  };
}

/** The words that stand before and after a place, in its own sentence or clause. */
export const sentence = cutter(SENTENCE_END);
export const clause = cutter(CLAUSE_END);
