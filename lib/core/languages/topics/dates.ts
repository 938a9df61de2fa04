import type { Names, Words } from "./words";

/** Which of a weekday is meant. "Next" may be the coming one or the one after it. */
export type Which = "this" | "coming" | "next" | "last";

export interface Dates {
  /** Whether 6/7 is in July. Null leaves it to the locale. */
  dayFirst: boolean | null;
  months: Names;
  /** Monday is 0. */
  weekdays: Names;
  /** The start of a weekday's name, before a date. */
  shortWeekdays: Words;
  /** The same, where it is a date by itself. */
  shortWeekdaysAlone: Words;
  /** What follows the digits of a day: "3rd", "3.". */
  dayEndings: Words;
  /** Those that make a day by themselves, with no article. */
  sureDayEndings: Words;
  /** Before a day with no month: "the 13th". */
  beforeDay: Words;
  /** Before such a day in words, since "the second" may also pick from a list. */
  beforeDayInWords: Words;
  /** Before such a day in plain digits: "le 13". */
  beforePlainDay: Words;
  /** What may follow such a day. */
  afterDay: Words;
  /** Between a day and its month. */
  ofMonth: Words;
  /** Between a month and its year. */
  ofYear: Words;
  /** What parts the day and month of a date with no year, besides a slash. */
  shortDateMark: Words;
  /** The whole of what looks like a date, and is none. */
  noDate: Words;
  /** After what looks like a day, and is a count or an hour. */
  noDay: Words;
  /** How many days, weeks, months or years from now. */
  daysAway: Names;
  weeksAway: Names;
  monthsAway: Names;
  yearsAway: Names;
  /** After these, a word such as "morgen" is no day. */
  noDayAway: Words;
  /** A part of the day that is joined to the day's name. */
  joinedDayPart: Words;
  whichBefore: Names<Which>;
  whichAfter: Names<Which>;
  /** Before and after a weekday that is not the coming one: "every Friday", "Friday after next". */
  otherWeekdayBefore: Words;
  otherWeekdayAfter: Words;
  /** Between a week and its day: "next week on Friday". */
  onDay: Words;
  /** The units in which a date is counted. */
  spans: Names<"day" | "week" | "month">;
  /** An article that counts as one of them. */
  one: Words;
  /** Before and after a length of time that lies ahead, or behind. */
  ahead: Words;
  fromNow: Words;
  agoBefore: Words;
  agoAfter: Words;
  /** Between a length of time and the day that it is counted from. */
  fromDay: Words;
  /** Before a delay, but not before a date: "after 3 hours". */
  afterDelay: Words;
  /** "The end of", before `theMonth` or one of `monthsAway`. */
  endOf: Words;
  theMonth: Words;
  todayIs: Words;
  /** Straight before a date in the past. */
  since: Words;
  /** What is made from records, so that its period is in the past: "a chart between 1 and 9 May". */
  records: Words;
  /** Verbs that put their clause in the past. */
  pastTense: Words;
  /** With these in its clause, a date is not that of the past event: "I paid for 3 May". */
  looksAhead: Words;
}
