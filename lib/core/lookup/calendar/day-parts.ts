import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { remembered } from "../text/lazy";
import type { Span } from "../text/passage";
import { WORD_END, WORD_START } from "../text/patterns";

export type DayPart = "am" | "pm" | "night";

/** A pattern for the words after a time that say which half of the day it is in. */
export function dayPartAfter({ times }: Vocabulary): string {
  return `(?: ?${times.meridiem}|,? ${times.partAfter})${WORD_END}`;
}

/** A pattern for what joins one hour to the next, up to the end of that hour: the "to 4" of "2 to 4 pm". */
export function secondHour({ grammar, times }: Vocabulary): string {
  const joint = `(?:[-–]|${grammar.through}|${grammar.and}|${grammar.or}|${times.at}|${times.around})`;
  return ` ?${joint} ?(\\d\\d?)(?:[:.]\\d\\d)?(?: ${times.hours}| ${times.oclock})?`;
}

const patternsOf = remembered((words: Vocabulary) => {
  const { times, grammar } = words;
  const parts: [DayPart, RegExp][] = [
    ["night", new RegExp(times.night)],
    ["pm", new RegExp(`${times.afternoon}|^ ?p\\.?m`)],
    ["am", new RegExp(`${times.morning}|^ ?a\\.?m`)],
  ];
  const meal = `(?:(${times.dinner})|(${times.lunch})|${times.breakfast})`;
  return {
    parts,
    after: new RegExp(`^${dayPartAfter(words)}`),
    before: new RegExp(`(?<!${times.noPart})(${times.partNearby})${WORD_END},?(?: [a-zà]{1,7}){0,2} $`),
    later: new RegExp(`^ ${times.dayBeforePart}(${times.partNearby})${WORD_END}`),
    shared: new RegExp(`^${secondHour(words)}(${dayPartAfter(words)})`),
    meal: new RegExp(
      `${WORD_START}${meal}${WORD_END}(?:(?! (?:${grammar.and}|${grammar.newClause}) )[^.,;!?])* ${times.at} $`,
    ),
  };
});

/** Nobody has dinner at 7 in the morning, or lunch at 1 at night. */
function partOfMeal(before: string, hour: number, words: Vocabulary): DayPart | null {
  const [meal, dinner, lunch] = patternsOf(words).meal.exec(before) ?? [];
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
  words: Vocabulary,
): { part: DayPart | null; length: number } {
  const patterns = patternsOf(words);
  const partOf = (name = ""): DayPart | null => patterns.parts.find(([, names]) => names.test(name))?.[0] ?? null;
  const [before, after] = [text.slice(Math.max(0, start - 50), start), text.slice(end, end + 40)];
  const own = patterns.after.exec(after)?.[0];
  if (own !== undefined) return { part: partOf(own), length: own.length };
  // In "from 2 to 4 pm" the last words hold for both.
  const [, otherHour, shared] = patterns.shared.exec(after) ?? [];
  if (shared !== undefined) return { part: hour % 12 <= Number(otherHour) % 12 ? partOf(shared) : "am", length: 0 };
  const nearby = patterns.later.exec(after) ?? patterns.before.exec(before);
  return { part: partOf(nearby?.[1]) ?? partOfMeal(before, hour, words), length: 0 };
}

/** An hour from 1 to 12 on the 24-hour clock. */
export function hourIn(part: DayPart, hour: number): number {
  // "Twelve at night" and "2 uur 's nachts" are after midnight.
  const isEarly = part === "am" || (part === "night" && hour % 12 <= 5);
  return (hour % 12) + (isEarly ? 0 : 12);
}
