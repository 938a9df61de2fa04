import type { Warning } from "@/lib/contract/slot";
import type { Sought } from "../sought";
import type { Mention } from "../spellings/spelling";
import { locationOf, type Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { warn } from "../warnings";
import { limitAt, reachOf, sidesOf } from "./bounds";
import { isNegated } from "./negation";
import { rangeEndAt } from "./ranges";
import { correctionsIn, type IsSpokenFor } from "./taken-back";

export type FindDoubts = (sought: Sought, mention: Mention) => Warning[];

/** Whether another value of the call stands at a place. */
type IsUsed = (place: Place, sought: Sought) => boolean;

const EXCLUDING_FIELD =
  /\b(?:exclud\w*|except\w*|avoid\w*|without|ignor\w*|skip\w*|omit\w*|block\w*|deny|negative|remov\w*|not|old|previous|zonder)\b/;

function boundDoubt(sought: Sought, mention: Mention, texts: TextIndex, isUsed: IsUsed): Warning | null {
  if (!mention.scale) return null;
  const range = rangeEndAt(mention, texts);
  if (range) {
    if (isUsed({ passage: mention.passage, ...range.other }, sought)) return null;
    if (range.isChange)
      return range.side === "upper" || /\b(?:old|from|current|previous|original)\b/.test(sought.name)
        ? null
        : warn("taken_back");
    return sidesOf(sought).includes(range.side) ? null : warn("range");
  }
  const side = limitAt(mention);
  return side === null || sidesOf(sought).includes(side) ? null : warn("limit");
}

/** What puts one mention in the user's words in doubt, given the other values of the call. */
export function doubtsIn(texts: TextIndex, isUsed: IsUsed, isSpokenFor: IsSpokenFor): FindDoubts {
  const correctionOf = correctionsIn(texts, isSpokenFor);
  return (sought, mention) => {
    const doubts: Warning[] = [];

    // "Not after Friday" is a limit, and a field for what to leave out is meant to hold what is ruled out.
    if (isNegated(reachOf(mention)) && !EXCLUDING_FIELD.test(sought.name) && !(mention.scale && limitAt(mention)))
      doubts.push(warn("negated"));
    const correction = correctionOf(sought, mention);
    if (correction) doubts.push(warn("taken_back", undefined, locationOf(correction)));
    const bound = boundDoubt(sought, mention, texts, isUsed);
    if (bound && !(correction && bound.code === "taken_back")) doubts.push(bound);
    if (mention.otherwise !== undefined) doubts.push(warn("reads_two_ways", { other: mention.otherwise }));
    return doubts;
  };
}
