import type { Span } from "../text/passage";
import { WORD_END } from "../text/patterns";

export type DayPart = "am" | "pm" | "night";

const PARTS: [DayPart, RegExp][] = [
  ["night", /night|nacht/],
  ["pm", /afternoon|evening|middag|avond|^ ?p/],
  ["am", /morning|ochtend|morgen|^ ?a/],
];

/** Words after a time that say which half of the day it is in. */
export const DAY_PART_AFTER = `(?: ?[ap]\\.?m\\b|,? (?:(?:in the|this|at|in) )?(?:morning|afternoon|evening|night)|,? '?s[ -]?(?:ochtends|morgens|middags|avonds|nachts)| in de (?:ochtend|middag|avond|nacht))${WORD_END}`;
const AFTER = new RegExp(`^${DAY_PART_AFTER}`);

// Dutch "morgen" alone is tomorrow, so only its compounds count.
const NEARBY =
  "morning|afternoon|evening|night|ochtends?|middags?|avonds?|nachts?|vanmorgen|s morgens|dagmorgen|morgenvroeg";
const BEFORE = new RegExp(`(?<!good |goede|goeden|goeie|per |mid|one |a )(${NEARBY})\\b,?(?: [a-z]{1,7}){0,2} $`);
const LATER = new RegExp(`^ (?:on )?(?:[a-z]+day |tomorrow |to|van|morgen)(${NEARBY})\\b`);
/** In "from 2 to 4 pm" the last words hold for both. */
const SHARED = new RegExp(`^ ?(?:[-–]|to|and|until|or|tot|en) ?(\\d\\d?)(?:[:.]\\d\\d)?(?: uur)?(${DAY_PART_AFTER})`);

function partOf(words: string): DayPart | null {
  const [part] = PARTS.find(([, pattern]) => pattern.test(words)) ?? [];
  return part ?? null;
}

const MEAL =
  /\b(?:(dinner|supper|diner|avondeten)|(lunch)|breakfast|ontbijt)\b(?:(?! (?:and|en|then) )[^.,;!?])* (?:at|om) $/;

/** Nobody has dinner at 7 in the morning, or lunch at 1 at night. */
function partOfMeal(before: string, hour: number): DayPart | null {
  const [meal, dinner, lunch] = MEAL.exec(before) ?? [];
  if (meal === undefined) return null;
  if (dinner !== undefined) return hour >= 4 && hour <= 11 ? "pm" : null;
  if (lunch !== undefined) return hour <= 3 ? "pm" : null;
  return hour >= 5 && hour <= 11 ? "am" : null;
}

/** The part of the day that the words around a time give it, and how many characters after it say so. */
export function dayPartAround(
  text: string,
  { start, end }: Span,
  hour: number,
): { part: DayPart | null; length: number } {
  const after = text.slice(end, end + 40);
  const own = AFTER.exec(after)?.[0];
  if (own !== undefined) return { part: partOf(own), length: own.length };
  const [, otherHour, shared] = SHARED.exec(after) ?? [];
  if (shared !== undefined) return { part: hour % 12 <= Number(otherHour) % 12 ? partOf(shared) : "am", length: 0 };
  const nearby = LATER.exec(after) ?? BEFORE.exec(text.slice(Math.max(0, start - 40), start));
  return { part: partOf(nearby?.[1] ?? "") ?? partOfMeal(text.slice(Math.max(0, start - 50), start), hour), length: 0 };
}

/** An hour from 1 to 12 on the 24-hour clock. */
export function hourIn(part: DayPart, hour: number): number {
  // "Twelve at night" and "2 uur 's nachts" are after midnight.
  const isEarly = part === "am" || (part === "night" && hour % 12 <= 5);
  return (hour % 12) + (isEarly ? 0 : 12);
}
