import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { cardinalWords, smallNumber } from "../numbers/number-names";
import { lazy, remembered } from "../text/lazy";
import type { Span } from "../text/passage";
import { anyOf, wholeWords, WORD_END, WORD_START } from "../text/patterns";
import { matchesOf, readForms, spanOf, withoutOverlaps, type Form, type Setting } from "../text/reader";
import { dateNames } from "./date-names";
import { onDate, onDay, type Calendar, type DateForm, type DatePart } from "./date-reading";
import { DAY_MS, dateOf, isoDate, nearestOccurrence, todayIn } from "./days";
import { looksBack } from "./looks-back";
import { relativeDates } from "./relative-dates";
import { namedDates, numericDates } from "./written-dates";

export type DateReading = DatePart & Span;

type Clock = Omit<Calendar, "direction">;

/** The forms of one kind of date, and a sign that every text with such a date has. */
interface Kind {
  sign: RegExp;
  forms: () => Form<DatePart, Clock>[];
}

function calendarAt(match: RegExpExecArray, clock: Clock): Calendar {
  return { direction: lazy(() => (looksBack(match.input, spanOf(match), clock.setting.words) ? -1 : 1)), ...clock };
}

const patternsOf = remembered((words: Vocabulary) => {
  const { dates, numbers } = words;
  const { month, onWeekday, through } = dateNames(words);
  const relative = anyOf([...dates.weekdays.keys(), ...dates.daysAway.keys(), ...dates.spans.keys()]);
  const follows = (before: string): string => `(?<=${WORD_START}${before} )`;
  const daysAlone = [
    `${onWeekday}${follows(dates.beforeDay)}(\\d\\d?${dates.dayEndings})`,
    `(\\d\\d?${dates.sureDayEndings})`,
    `${onWeekday}${follows(dates.beforeDayInWords)}(${anyOf(numbers.ordinals.keys())})`,
    `${onWeekday}${follows(dates.beforePlainDay)}(\\d\\d?(?![.,:]\\d)|${cardinalWords(words, 2, 31)})`,
  ];
  // Most texts hold no date, and one cheap look saves trying every form on them.
  const kind = (sign: RegExp, formsOf: (words: Vocabulary) => DateForm[]): Kind => ({
    sign,
    forms: lazy(() =>
      formsOf(words).map(({ pattern, read }) => ({
        pattern,
        read: (match: RegExpExecArray, clock: Clock) => read(match, calendarAt(match, clock)),
      })),
    ),
  });
  return {
    written: [kind(/\d[-/.]\d|[月월]/, numericDates), kind(new RegExp(`(?<![a-z])${month}(?![a-z])`), namedDates)],
    relative: kind(new RegExp(`${relative}|\\b${dates.shortWeekdays}`), relativeDates),
    dayAlone: wholeWords(`(?:${daysAlone.join("|")})(?=$|[.,;:!?)\\n]| ${dates.afterDay}${WORD_END})`, "g"),
    todayIs: new RegExp(`${WORD_START}${dates.todayIs} (.{6,40})`),
    joint: new RegExp(`^${through}$`),
  };
});

/** "The 13th" is the next one after the date before it in the text, or else the nearest to today. */
function readDaysAlone(text: string, dates: DateReading[], clock: Clock): DateReading[] {
  const { words } = clock.setting;
  let passed = 0;
  return matchesOf(patternsOf(words).dayAlone, text).flatMap((match) => {
    while ((dates[passed]?.end ?? Infinity) <= match.index) passed++;
    const previous = dates[passed - 1]?.key;
    const day = smallNumber(words, match.slice(1).join(""));
    const calendar = calendarAt(match, clock);
    const from = previous === undefined ? clock.today() : Date.parse(previous) / DAY_MS;
    const found = previous?.startsWith("--")
      ? onDate(calendar, day, Number(previous.slice(2, 4))).filter(({ key }) => key >= previous)
      : onDay(from === null ? null : nearestOccurrence(from, previous ? 1 : calendar.direction(), day));
    return found.map((date) => ({ ...date, ...spanOf(match) }));
  });
}

/** With no clock, "today is 5 May 2027" sets one for its own message. */
function statedToday(text: string, setting: Setting): number | null {
  const { todayIs, written } = patternsOf(setting.words);
  const stated = todayIs.exec(text)?.[1];
  if (stated === undefined) return null;
  const forms = written.flatMap((kind) => kind.forms());
  const [date] = readForms(stated, forms, { setting, today: () => null });
  return date && date.start < 12 && !date.otherwise && !date.key.startsWith("-") ? Date.parse(date.key) / DAY_MS : null;
}

/** A range that began in the past may end after today: "since 1 May until 31 May", said on the 9th. */
function afterFirstEnd(
  text: string,
  first: DateReading | undefined,
  date: DateReading,
  words: Vocabulary,
): DateReading {
  const isEarlier = first !== undefined && date.key < first.key && !date.key.startsWith("-") && !date.otherwise;
  if (!isEarlier || !patternsOf(words).joint.test(text.slice(first.end, date.start))) return date;
  if (/\d{4}/.test(text.slice(date.start, date.end)) || !looksBack(text, date, words)) return date;
  const { day, month } = dateOf(Date.parse(date.key) / DAY_MS);
  const from = Date.parse(first.key) / DAY_MS;
  const next = nearestOccurrence(from, 1, day, month);
  // "On 3 May and 1 May" is no range, and its second date is not nearly a year after the first.
  return next !== null && next - from < 183 ? { ...date, key: isoDate(next) } : date;
}

/** Every date, in digits, with a month's name, or relative to the clock. */
export function readDates(text: string, setting: Setting): DateReading[] {
  const { written, relative } = patternsOf(setting.words);
  const clock = { setting, today: lazy(() => todayIn(setting) ?? statedToday(text, setting)) };
  const forms = [...written, relative].flatMap((kind) => (kind.sign.test(text) ? kind.forms() : []));
  const dates = readForms(text, forms, clock).map((date, at, all) =>
    afterFirstEnd(text, all[at - 1], date, setting.words),
  );
  return withoutOverlaps([...dates, ...readDaysAlone(text, dates, clock)]);
}
