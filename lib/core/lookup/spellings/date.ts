import { readDates, type DateReading } from "../calendar/read-dates";
import type { SearchValue } from "../search-value";
import { foldValue } from "../text/fold";
import type { Place } from "../text/passage";
import { IN_ENGLISH, NO_SETTING } from "../text/reader";
import type { TextIndex } from "../text/text-index";
import { toMention, type Spelling } from "./spelling";

/** A draft such as 03/04/2027 is read by the order that its field describes. */
function localeOfField({ about }: SearchValue): string | null {
  if (/\bdd[-/.]mm\b/.test(about)) return "en-GB";
  return /(?<!y[-/.])\bmm[-/.]dd\b/.test(about) ? "en-US" : null;
}

/** The ISO form of a text that is one whole date, year included. */
export function wholeDate(value: string, locale: string | null = null): string | null {
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return value;
  if (value.length > 40 || !/\d{4}/.test(value)) return null;
  const text = foldValue(value);
  // An id has one run of digits, where a date has a day too.
  if (!/\d\D+\d| /.test(text)) return null;
  const isMonth = (word: string): boolean => NO_SETTING.words.dates.months.has(word);
  const [date] = readDates(text, { ...(text.match(/\p{L}+/gu)?.some(isMonth) ? NO_SETTING : IN_ENGLISH), locale });
  return date?.start === 0 && date.end === text.length && !date.otherwise && !date.key.startsWith("-")
    ? date.key
    : null;
}

/** Whether a date that was read is this ISO date. One without a year is, in a year that a source holds. */
export function isDate(key: string, iso: string, texts: TextIndex): boolean {
  return key === iso || (key === `-${iso.slice(4)}` && texts.holdsYear(iso.slice(0, 4)));
}

export function findDate(iso: string, texts: TextIndex): (DateReading & Place)[] {
  const dates = texts.read(readDates);
  return [...(dates.get(iso) ?? []), ...(dates.get(`-${iso.slice(4)}`) ?? [])].filter(({ key }) =>
    isDate(key, iso, texts),
  );
}

/** "12 June" is read as the next one, but "the backup of 12 June" is the last. */
export function findDayOfYear(iso: string, texts: TextIndex): Place[] {
  if (!/^\d{4}-\d\d-\d\d$/.test(iso)) return [];
  const next = texts.read(readDates).get(`${Number(iso.slice(0, 4)) + 1}${iso.slice(4)}`) ?? [];
  return next.filter(({ passage, start, end }) => /^\D*\d\d?\D*$/.test(passage.text.slice(start, end)));
}

/** A date in digits or words, or relative to the clock. */
export const date: Spelling = (sought, texts) => {
  const iso =
    typeof sought.value === "string" && !sought.caseMatters ? wholeDate(sought.text, localeOfField(sought)) : null;
  return iso === null ? null : findDate(iso, texts).map((reading) => toMention(reading, sought.text, "date"));
};
