import { smallNumber } from "../numbers/number-names";
import { lazy } from "../text/lazy";
import type { Span } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { matchesOf, readForms, spanOf, withoutOverlaps, type Setting } from "../text/reader";
import { MONTH, WEEKDAY } from "./date-names";
import { onDate, onDay, type Calendar, type DatePart } from "./date-reading";
import { DAY_MS, nextOccurrence, todayIn } from "./days";
import { RELATIVE_DATES } from "./relative-dates";
import { NAMED_DATES, NUMERIC_DATES, ON_WEEKDAY, ORDINAL_DAY } from "./written-dates";

export type DateReading = DatePart & Span;

// Most texts hold no date, and one cheap look saves trying every form on them.
const KINDS = [
  { sign: /\d[-/.]\d|[月월]/, forms: NUMERIC_DATES },
  { sign: new RegExp(`(?<![a-z])${MONTH}(?![a-z])`), forms: NAMED_DATES },
  {
    sign: new RegExp(
      `${WEEKDAY}|\\b(?:mon|tue|wed|thu|fri|sat|sun)|day|dag|night|tomorrow|tmrw|morgen|gister|week|weken|month|maand|this [mae]|van[oma]`,
    ),
    forms: RELATIVE_DATES,
  },
];

const GOES_ON =
  "at|in|for|and|or|to|until|till|through|from|please|if|is|would|will|works|instead|then|with|around|by|but|as|so|i|we|om|voor|en|tot|graag|van|rond|maar";
const DAY_ALONE = wholeWords(
  `(?:${ON_WEEKDAY}(?<=\\bthe |\\bde |\\bon |day |dag )(${ORDINAL_DAY})|(\\d\\d?(?:st|nd|rd|th)))(?=$|[.,;:!?)\\n]| (?:${GOES_ON})\\b)`,
  "g",
);

/** "The 13th" is the next one: after the date before it in the text, or else from today. */
function readDaysAlone(text: string, dates: DateReading[], calendar: Calendar): DateReading[] {
  let passed = 0;
  return matchesOf(DAY_ALONE, text).flatMap((match) => {
    const words = match[1] ?? match[2] ?? "";
    // "I'll take the second" picks from a list.
    if (
      !/^\d/.test(words) &&
      !/(?:on|by|until|from|op|tot|day|dag),? (?:the|de) $/.test(
        text.slice(Math.max(0, match.index - 12), match.index) + match[0].slice(0, -words.length),
      )
    )
      return [];
    while ((dates[passed]?.end ?? Infinity) <= match.index) passed++;
    const previous = dates[passed - 1]?.key;
    const day = smallNumber(words);
    const from = previous === undefined ? calendar.today() : Date.parse(previous) / DAY_MS;
    const found = previous?.startsWith("--")
      ? onDate(calendar, day, Number(previous.slice(2, 4))).filter(({ key }) => key >= previous)
      : onDay(from === null ? null : nextOccurrence(from, day));
    return found.map((date) => ({ ...date, ...spanOf(match) }));
  });
}

/** With no clock, "today is 5 May 2027" sets one for its own message. */
function statedToday(text: string, setting: Setting): number | null {
  const stated = /\b(?:today is|today's date is|vandaag is het) (.{6,40})/.exec(text)?.[1] ?? "";
  const [date] = readForms(stated, [...NUMERIC_DATES, ...NAMED_DATES], { setting, today: () => null });
  return date && date.start < 12 && !date.otherwise && !date.key.startsWith("-") ? Date.parse(date.key) / DAY_MS : null;
}

/** Every date, in digits, with a month's name, or relative to the clock. */
export function readDates(text: string, setting: Setting): DateReading[] {
  const calendar = { setting, today: lazy(() => todayIn(setting) ?? statedToday(text, setting)) };
  const forms = KINDS.flatMap((kind) => (kind.sign.test(text) ? kind.forms : []));
  const dates = readForms(text, forms, calendar);
  return withoutOverlaps([...dates, ...readDaysAlone(text, dates, calendar)]);
}
