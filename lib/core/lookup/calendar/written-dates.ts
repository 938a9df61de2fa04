import { cardinalWords, ORDINALS, smallNumber } from "../numbers/number-names";
import { conventionsOf } from "../text/locale";
import { anyOf, wholeWords, WORD_END } from "../text/patterns";
import { spanOf, type Form } from "../text/reader";
import { MONTH, MONTHS, WEEKDAY } from "./date-names";
import { eitherOf, onDate, type Calendar, type DatePart } from "./date-reading";
import { dateOf } from "./days";

export const ORDINAL_DAY = `(?:\\d\\d?(?:st|nd|rd|th|e|de|ste)|${anyOf(ORDINALS.keys())})`;
const DAY = `(?:${ORDINAL_DAY}|\\d\\d?(?![.,:]\\d|%| ?[ap]m\\b)|${cardinalWords(1, 31)})`;
export const ON_WEEKDAY = `(?:(?:${WEEKDAY}|mon|tues?|wed|thur?s?|fri|sat|sun),? (?:the |de )?)?`;
const YEAR = `(?:(?:,? |,| of | in )((?:1[5-9]|2[01])\\d\\d(?![.,]\\d| (?:euro|dollar|pound))|'\\d\\d|(?:this|next|last) year|(?:dit|volgend|vorig) jaar))?`;
const THROUGH = "(?: ?[-–] ?| (?:to|until|till|through|and|or|tot en met|tot|t/m|en|of) (?:the |de )?)";

/** The year of "3 March to 7 April 2027" holds for both dates. */
const SHARED_YEAR = new RegExp(`^${THROUGH}(?:${DAY} (?:of )?(${MONTH})|(${MONTH})\\.? ${DAY}),? (\\d{4})${WORD_END}`);

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 60 ? 2000 : 1900);
}

/** NaN where the year is relative and there is no clock. */
function yearOf(
  match: RegExpExecArray,
  words: string | undefined,
  month: number,
  calendar: Calendar,
): number | undefined {
  if (words === undefined) {
    const today = /\b(?:last|afgelopen) $/.test(match.input.slice(Math.max(0, match.index - 11), match.index))
      ? calendar.today()
      : null;
    if (today !== null) return dateOf(today).year - (month < dateOf(today).month ? 0 : 1);
    const { end } = spanOf(match);
    const [, before, after, shared] = SHARED_YEAR.exec(match.input.slice(end, end + 60)) ?? [];
    if (shared === undefined) return undefined;
    return Number(shared) - ((MONTHS.get(before ?? after ?? "") ?? 12) < month ? 1 : 0);
  }
  if (/\d/.test(words)) return fullYear(words.replace("'", ""));
  const today = calendar.today();
  const step = /^(?:next|volgend)/.test(words) ? 1 : /^(?:last|vorig)/.test(words) ? -1 : 0;
  return today === null ? (step === 0 ? undefined : Number.NaN) : dateOf(today).year + step;
}

function readNamed(
  match: RegExpExecArray,
  calendar: Calendar,
  monthName = "",
  days: (string | undefined)[],
  yearWords?: string,
): DatePart[] {
  const month = MONTHS.get(monthName) ?? 0;
  const year = yearOf(match, yearWords, month, calendar);
  const [first = "", second] = days;
  // "May" is also a verb: "the second may be late", "may one ask".
  if (monthName === "may" && year === undefined && /^[a-z]+ may$|^may (?:one|two|three)$/.test(match[0])) return [];
  if (second === undefined) return onDate(calendar, smallNumber(first), month, year);
  if (smallNumber(second) <= smallNumber(first)) return [];
  const { start, end } = spanOf(match);
  const firstEnd = match[0].indexOf(first) + first.length;
  return [
    ...onDate(calendar, smallNumber(first), month, year).map((date) => ({ ...date, start, end: start + firstEnd })),
    ...onDate(calendar, smallNumber(second), month, year).map((date) => ({
      ...date,
      start: start + match[0].indexOf(second, firstEnd),
      end,
    })),
  ];
}

function readNumeric(calendar: Calendar, first: number, second: number, year?: string): DatePart[] {
  const inYear = year === undefined ? undefined : fullYear(year);
  const [dayFirst, monthFirst] = [onDate(calendar, first, second, inYear), onDate(calendar, second, first, inYear)];
  const { locale } = calendar.setting;
  const order = locale === null ? null : conventionsOf(locale).dayFirst;
  if (order === null || dayFirst.length + monthFirst.length < 2) return eitherOf(dayFirst, monthFirst);
  return order ? dayFirst : monthFirst;
}

const NOT_IN_ID = "(?<![\\w/-]|\\w\\.)";
const NOT_GOING_ON = "(?![\\d_]|[-/.]\\w|[a-su-z])";
const NOT_A_COUNT =
  "(?! (?:people|persons?|guests?|adults?|nights?|days?|tickets?|euros?|dollars?|personen|nachten|uur|o'clock|in the))";

export const NUMERIC_DATES: Form<DatePart, Calendar>[] = [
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
    pattern: new RegExp(`${NOT_IN_ID}${ON_WEEKDAY}(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4}|\\d\\d)${NOT_GOING_ON}`, "g"),
    read: ([, first, , second, year], calendar) => readNumeric(calendar, Number(first), Number(second), year),
  },
  {
    pattern: new RegExp(
      `${NOT_IN_ID}${ON_WEEKDAY}(\\d\\d?)(?:/|(?<=\\bop \\d\\d?|dag \\d\\d?)-)(\\d\\d?)(?:, (20\\d\\d))?${NOT_GOING_ON}`,
      "g",
    ),
    read: ([, first, second, year], calendar) => readNumeric(calendar, Number(first), Number(second), year),
  },
];

export const NAMED_DATES: Form<DatePart, Calendar>[] = [
  {
    pattern: wholeWords(`(\\d\\d?)[-/]?(${MONTH})[-/]?(\\d{4}|\\d\\d)`, "g"),
    read: (match, calendar) => readNamed(match, calendar, match[2], [match[1]], match[3]),
  },
  {
    pattern: wholeWords(`(?<![\\d][.,:/])(${DAY})${THROUGH}(${DAY}) (?:of )?(${MONTH})${YEAR}`, "g"),
    read: (match, calendar) => readNamed(match, calendar, match[3], [match[1], match[2]], match[4]),
  },
  {
    pattern: wholeWords(
      `(${MONTH})\\.? (${DAY})${THROUGH}(${DAY})${WORD_END}(?! (?:of )?${MONTH}${WORD_END})${NOT_A_COUNT}${YEAR}`,
      "g",
    ),
    read: (match, calendar) => readNamed(match, calendar, match[1], [match[2], match[3]], match[4]),
  },
  {
    // In "for 2 March 5th" the day is the 5th.
    pattern: wholeWords(
      `(?<![\\d][.,:/])${ON_WEEKDAY}(${DAY}) ?(?:(?:day )?of |van )?(${MONTH})(?! \\d\\d?(?:st|nd|rd|th|, \\d{4}))${YEAR}`,
      "g",
    ),
    read: (match, calendar) => readNamed(match, calendar, match[2], [match[1]], match[3]),
  },
  {
    pattern: wholeWords(`${ON_WEEKDAY}(${MONTH})\\.? ?(?:the )?(${DAY}|\\d\\d?(?=,\\d{4}))${YEAR}`, "g"),
    read: (match, calendar) => readNamed(match, calendar, match[1], [match[2]], match[3]),
  },
];
