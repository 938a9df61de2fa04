import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { smallNumber } from "../numbers/number-names";
import { currencyWords } from "../numbers/currencies";
import { remembered } from "../text/lazy";
import { digitsIn } from "../text/locale";
import { anyOf, wholeWords, WORD_END } from "../text/patterns";
import { spanOf } from "../text/reader";
import { dateNames } from "./date-names";
import { eitherOf, onDate, type Calendar, type DateForm, type DatePart } from "./date-reading";
import { dateOf } from "./days";

const patternsOf = remembered((words: Vocabulary) => {
  const { day, month, through } = dateNames(words);
  const { ofMonth, ofYear, noDate } = words.dates;
  const date = `(?:${day} (?:${ofMonth} )?(${month})|(${month})\\.? ${day})`;
  return {
    // The year of "3 March to 7 April 2027" holds for both dates.
    sharedYear: new RegExp(`^${through}${date},? (?:${ofYear} )?(\\d{4})${WORD_END}`),
    noDate: new RegExp(`^${noDate}$`),
  };
});

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 60 ? 2000 : 1900);
}

/** NaN where the year is relative and there is no clock. */
function yearOf(
  match: RegExpExecArray,
  said: string | undefined,
  month: number,
  calendar: Calendar,
): number | undefined {
  const { words } = calendar.setting;
  if (said === undefined) {
    const { end } = spanOf(match);
    const [, before, after, shared] = patternsOf(words).sharedYear.exec(match.input.slice(end, end + 60)) ?? [];
    if (shared === undefined) return undefined;
    return Number(shared) - ((words.dates.months.get(before ?? after ?? "") ?? 12) < month ? 1 : 0);
  }
  const step = words.dates.yearsAway.get(said);
  if (step === undefined) return fullYear(said.replace("'", ""));
  const today = calendar.today();
  return today === null ? (step === 0 ? undefined : Number.NaN) : dateOf(today).year + step;
}

function readNamed(
  match: RegExpExecArray,
  calendar: Calendar,
  monthName = "",
  days: (string | undefined)[],
  yearWords?: string,
): DatePart[] {
  const { words } = calendar.setting;
  const month = words.dates.months.get(monthName) ?? 0;
  const year = yearOf(match, yearWords, month, calendar);
  const on = (day: string): DatePart[] => onDate(calendar, smallNumber(words, day), month, year);
  const [first = "", second] = days;
  if (year === undefined && patternsOf(words).noDate.test(match[0])) return [];
  if (second === undefined) return on(first);
  if (smallNumber(words, second) <= smallNumber(words, first)) return [];
  const { start, end } = spanOf(match);
  const firstEnd = match[0].indexOf(first) + first.length;
  return [
    ...on(first).map((date) => ({ ...date, start, end: start + firstEnd })),
    ...on(second).map((date) => ({ ...date, start: start + match[0].indexOf(second, firstEnd), end })),
  ];
}

function readNumeric(calendar: Calendar, first: number, second: number, year?: string): DatePart[] {
  const inYear = year === undefined ? undefined : fullYear(year);
  const [dayFirst, monthFirst] = [onDate(calendar, first, second, inYear), onDate(calendar, second, first, inYear)];
  const order = digitsIn(calendar.setting).dayFirst;
  if (order === null || dayFirst.length + monthFirst.length < 2) return eitherOf(dayFirst, monthFirst);
  return order ? dayFirst : monthFirst;
}

const NOT_IN_ID = "(?<![\\w/-]|\\w\\.)";
const NOT_GOING_ON = "(?![\\d_]|[-/.]\\w|[a-su-z])";

export function numericDates(words: Vocabulary): DateForm[] {
  const start = `${NOT_IN_ID}${dateNames(words).onWeekday}(\\d\\d?)`;
  return [
    {
      pattern: new RegExp(`${NOT_IN_ID}(\\d{4})([-/.])(\\d\\d?)\\2(\\d\\d?)${NOT_GOING_ON}`, "g"),
      read: ([, year, , month, day], calendar) => onDate(calendar, Number(day), Number(month), Number(year)),
    },
    {
      pattern: /(?<!\d)(?:(\d{4}) ?[年년] ?)?(\d\d?) ?[月월] ?(\d\d?) ?[日号일]/g,
      read: ([, year, month, day], calendar) =>
        onDate(calendar, Number(day), Number(month), year ? Number(year) : undefined),
    },
    {
      pattern: new RegExp(`${start}([-/.])(\\d\\d?)\\2(\\d{4}|\\d\\d)${NOT_GOING_ON}`, "g"),
      read: ([, first, , second, year], calendar) => readNumeric(calendar, Number(first), Number(second), year),
    },
    {
      pattern: new RegExp(`${start}(?:/|${words.dates.shortDateMark})(\\d\\d?)(?:, (20\\d\\d))?${NOT_GOING_ON}`, "g"),
      read: ([, first, second, year], calendar) => readNumeric(calendar, Number(first), Number(second), year),
    },
  ];
}

export function namedDates(words: Vocabulary): DateForm[] {
  const { day, month, onWeekday, through } = dateNames(words);
  const { ofMonth, ofYear, yearsAway, noDay, sureDayEndings } = words.dates;
  const digits = `(?:1[5-9]|2[01])\\d\\d(?![.,]\\d| ${anyOf(currencyWords(words).keys())}${WORD_END})`;
  const year = `(?:(?:,? |,| ${ofYear} )(${digits}|'\\d\\d|${anyOf(yearsAway.keys())}))?`;
  const of = `(?:${ofMonth} )?`;
  const form = (source: string, read: DateForm["read"]): DateForm => ({ pattern: wholeWords(source, "g"), read });
  return [
    form(`(\\d\\d?)[-/]?(${month})[-/]?(\\d{4}|\\d\\d)`, (match, calendar) =>
      readNamed(match, calendar, match[2], [match[1]], match[3]),
    ),
    form(`(?<![\\d][.,:/])(${day})${through}(${day}) ${of}(${month})${year}`, (match, calendar) =>
      readNamed(match, calendar, match[3], [match[1], match[2]], match[4]),
    ),
    form(
      `(${month})\\.? (${day})${through}(${day})${WORD_END}(?! ${of}${month}${WORD_END}| ${noDay})${year}`,
      (match, calendar) => readNamed(match, calendar, match[1], [match[2], match[3]], match[4]),
    ),
    // In "for 2 March 5th" the day is the 5th.
    form(
      `(?<![\\d][.,:/])${onWeekday}(${day}) ?${of}(${month})(?! \\d\\d?(?:${sureDayEndings}|, \\d{4}))${year}`,
      (match, calendar) => readNamed(match, calendar, match[2], [match[1]], match[3]),
    ),
    form(
      `${onWeekday}(${month})\\.? ?(?:${words.grammar.the} )?(${day}|\\d\\d?(?=,\\d{4}))${year}`,
      (match, calendar) => readNamed(match, calendar, match[1], [match[2]], match[3]),
    ),
  ];
}
