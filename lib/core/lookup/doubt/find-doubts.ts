import type { Warning } from "@/lib/contract/slot";
import type { SearchValue } from "../search-value";
import type { Mention } from "../spellings/spelling";
import { fieldWords } from "../text/field-words";
import type { TextIndex } from "../text/text-index";
import { warn } from "../warnings";
import { limitAt, reachOf, sidesOf } from "./bounds";
import { isNegated } from "./negation";
import { asksForOldValue, isOldValue } from "./old-value";
import { hasOtherRole } from "./other-role";
import type { OtherValues } from "./other-values";
import { rangeEndAt } from "./ranges";
import { correctionsIn } from "./taken-back";
import { isUndecided } from "./undecided";
import { isPartlyUnread } from "./unread";

export type FindDoubts = (sought: SearchValue, mention: Mention) => Warning[];

function boundDoubt(sought: SearchValue, mention: Mention, texts: TextIndex, { isUsed }: OtherValues): Warning | null {
  if (!mention.scale) return null;
  const range = rangeEndAt(mention, texts);
  if (range) {
    const sides = sidesOf(sought);
    if (isUsed({ passage: mention.passage, ...range.other }, sought)) {
      const isSwapped = !range.isChange && sides.length > 0 && !sides.includes(range.side);
      return isSwapped ? warn("other_role") : null;
    }
    if (range.isChange) return range.side === "upper" || asksForOldValue(sought) ? null : warn("taken_back");
    return sides.includes(range.side) ? null : warn("range");
  }
  const side = limitAt(mention);
  return side === null || sidesOf(sought).includes(side) ? null : warn("limit");
}

/** What puts one mention in the user's words in doubt, given the other values of the call. */
export function doubtsIn(texts: TextIndex, others: OtherValues): FindDoubts {
  const correctionOf = correctionsIn(texts, others);
  return (sought, mention) => {
    const doubts: Warning[] = [];

    // "Not after Friday" is a limit, and a field for what to leave out is meant to hold what is ruled out.
    if (
      isNegated(reachOf(mention)) &&
      !fieldWords.hold("excluding", sought.name) &&
      !(mention.scale && limitAt(mention))
    )
      doubts.push(warn("negated"));
    const correction = correctionOf(sought, mention);
    if (correction) doubts.push(correction);
    else if (isOldValue(sought, mention, others)) doubts.push(warn("taken_back"));
    const bound = boundDoubt(sought, mention, texts, others);
    if (bound && !(correction && bound.code === "taken_back")) doubts.push(bound);
    if (isUndecided(sought, mention, others)) doubts.push(warn("undecided"));
    if (hasOtherRole(sought, mention, others)) doubts.push(warn("other_role"));
    if (mention.otherwise !== undefined) doubts.push(warn("reads_two_ways", { other: mention.otherwise }));
    if (doubts.length === 0 && isPartlyUnread(mention, texts)) doubts.push(warn("unread"));
    return doubts;
  };
}
