import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { cardinalWords } from "../numbers/number-names";
import { remembered } from "../text/lazy";
import { anyOf } from "../text/patterns";

/** The pieces that the patterns for dates are made of. None captures anything. */
export const dateNames = remembered((words: Vocabulary) => {
  const { dates, numbers, grammar } = words;
  const weekday = anyOf(dates.weekdays.keys());
  const ordinalDay = `(?:\\d\\d?${dates.dayEndings}|${anyOf(numbers.ordinals.keys())})`;
  return {
    month: anyOf(dates.months.keys()),
    weekday,
    ordinalDay,
    day: `(?:${ordinalDay}|\\d\\d?(?![.,:]\\d|%| ?[ap]m\\b)|${cardinalWords(words, 1, 31)})`,
    onWeekday: `(?:(?:${weekday}|${dates.shortWeekdays}),? (?:${grammar.the} )?)?`,
    through: `(?: ?[-–] ?| (?:${grammar.through}|${grammar.and}|${grammar.or}) (?:${grammar.the} )?)`,
  };
});
