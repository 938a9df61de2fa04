import { rememberInJudgement } from "@/lib/core/remember";
import type { Passage, Place } from "./passage";
import { matchesOf, spanOf } from "./reader";
import { patternFor } from "./role-words";

const jointsIn = patternFor(({ joints }) => new RegExp(`(?:[,;.!?](?= |$)|\\n| (?:${joints}|&)(?= ))+`, "g"));

export const wholeOf = rememberInJudgement((passage: Passage): Place => ({
  passage,
  start: 0,
  end: passage.text.length,
}));

/** A passage, cut at each comma, "and" and end of a sentence: the items of an enumeration. */
export const partsOf = rememberInJudgement((passage: Passage): Place[] => {
  const joints = matchesOf(jointsIn(passage), passage.text).map(spanOf);
  const parts: Place[] = [];
  let start = 0;
  for (const joint of joints) {
    if (joint.start > start) parts.push({ passage, start, end: joint.start });
    start = joint.end;
  }
  return [...parts, { passage, start, end: passage.text.length }];
});

export function partOf(place: Place): Place {
  return partsOf(place.passage)[partAt(place)] ?? place;
}

/** The position, among its passage's parts, of the one in which a place starts. */
export function partAt({ passage, start }: Place): number {
  const parts = partsOf(passage);
  let [low, high] = [0, parts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((parts[middle]?.start ?? 0) <= start) low = middle;
    else high = middle - 1;
  }
  return low;
}
