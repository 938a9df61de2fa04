import type { Which } from "@/lib/core/languages/topics/dates";
import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { cardinalWords, smallNumber } from "../numbers/number-names";
import { anyOf, wholeWords, WORD_START } from "../text/patterns";
import { dateNames } from "./date-names";
import { eitherOf, onDay, type Calendar, type DateForm, type DatePart } from "./date-reading";
import { monthsLater, weekdayOf } from "./days";

function byClock(
  source: string,
  read: (match: RegExpExecArray, today: number, calendar: Calendar) => DatePart[],
): DateForm {
  return {
    pattern: wholeWords(source, "g"),
    read: (match, calendar) => {
      const today = calendar.today();
      return today === null ? [] : read(match, today, calendar);
    },
  };
}

/** "The 3rd of next month", "the end of this month". */
function inMonths(words: Vocabulary): DateForm[] {
  const { dates, grammar } = words;
  const { onWeekday, ordinalDay, month } = dateNames(words);
  const whichMonth = `(?:${grammar.the} )?(${anyOf(dates.monthsAway.keys())})`;
  const stepOf = (name = ""): number => dates.monthsAway.get(name) ?? 0;
  return [
    byClock(`${onWeekday}(${ordinalDay}|\\d\\d?) (?:${dates.ofMonth} )?${whichMonth}`, ([, day, which], today) =>
      onDay(monthsLater(today, stepOf(which), smallNumber(words, day))),
    ),
    byClock(
      `${dates.endOf} (?:${whichMonth}|${dates.theMonth})(?! (?:${dates.ofMonth} )?${month})`,
      ([, which], today) => {
        const firstOfNext = monthsLater(today, stepOf(which) + 1, 1);
        return onDay(firstOfNext === null ? null : firstOfNext - 1);
      },
    ),
  ];
}

/** "In two weeks", "3 days ago". */
function counted(words: Vocabulary): DateForm[] {
  const { dates } = words;
  const count = `(\\d{1,3}|${dates.one}|${cardinalWords(words, 1, 99)}) (${anyOf(dates.spans.keys())})`;
  const named = `(${anyOf(dates.daysAway.keys())})`;
  const from = (today: number, day = "", number = "", span = "", direction = 1): DatePart[] => {
    const [start, unit] = [today + (dates.daysAway.get(day) ?? 0), dates.spans.get(span)];
    const said = smallNumber(words, number);
    const steps = direction * (Number.isNaN(said) ? 1 : said);
    const reached = unit === "month" ? monthsLater(start, steps) : start + steps * (unit === "week" ? 7 : 1);
    return onDay(reached).map((date) => ({ ...date, counted: true }));
  };
  return [
    byClock(`${count} (?:${dates.fromNow}|${dates.fromDay} ${named})`, ([, number, span, day], today) =>
      from(today, day, number, span),
    ),
    byClock(`(?:${named} )?${dates.ahead} ${count}`, ([, day, number, span], today) => from(today, day, number, span)),
    byClock(`${count} ${dates.agoAfter}`, ([, number, span], today) => from(today, "", number, span, -1)),
    byClock(`${dates.agoBefore} ${count}`, ([, number, span], today) => from(today, "", number, span, -1)),
  ];
}

/** The day of this week that has this name, or this start of a name. */
function inThisWeek(today: number, name: string, { dates }: Vocabulary): number {
  return today - weekdayOf(today) + ([...dates.weekdays].find(([full]) => full.startsWith(name))?.[1] ?? 0);
}

function nearWeekday(today: number, day: number, which: Which | undefined): DatePart[] {
  if (which === "last") return onDay(day < today ? day : day - 7);
  const coming = day > today ? day : day + 7;
  // Said on a Wednesday, "next Friday" is in two days to some and in nine to others.
  if (which === "next") return eitherOf(onDay(coming), onDay(day + 7));
  if (day !== today || which === "coming") return onDay(coming);
  return which === "this" ? onDay(today) : eitherOf(onDay(today), onDay(coming));
}

/** "Friday next week", "tomorrow", "last Friday". */
function namedDays(words: Vocabulary): DateForm[] {
  const { dates, grammar } = words;
  const { weekday, month } = dateNames(words);
  const part = `${dates.joinedDayPart}?`;
  const name = `(${weekday}|(?<![-/@.])${dates.shortWeekdaysAlone}(?![-/@]|\\.\\w))${part}`;
  const week = `(?:${grammar.the} )?(${anyOf(dates.weeksAway.keys())})`;
  const [before, after] = [anyOf(dates.whichBefore.keys()), anyOf(dates.whichAfter.keys())];
  const isOther = `,? ${grammar.the} \\d|${dates.otherWeekdayAfter}| (?:${dates.ofMonth}|${dates.ofYear}) ${month}`;
  const inWeek = (today: number, day = "", which = ""): DatePart[] =>
    onDay(inThisWeek(today, day, words) + 7 * (dates.weeksAway.get(which) ?? 0));
  return [
    byClock(`${name},? (?:(?:${dates.ofMonth}|${dates.ofYear}) )?${week}`, ([, day, which], today) =>
      inWeek(today, day, which),
    ),
    byClock(`(${anyOf(dates.weeksAway.keys())}),? (?:${dates.onDay} )?${name}`, ([, which, day], today) =>
      inWeek(today, day, which),
    ),
    byClock(
      `(?<!${WORD_START}${dates.noDayAway} )(${anyOf(dates.daysAway.keys())})${part}(?:,? ${weekday})?`,
      ([, day = ""], today) => onDay(today + (dates.daysAway.get(day) ?? 0)),
    ),
    byClock(
      `(?<!${WORD_START}${dates.otherWeekdayBefore} )(?:(${before}) )?${name}(?!${isOther})(?: (${after}))?`,
      ([, first = "", day = "", last = ""], today, { direction }) => {
        const which = dates.whichBefore.get(first) ?? dates.whichAfter.get(last);
        return nearWeekday(today, inThisWeek(today, day, words), which ?? (direction() < 0 ? "last" : undefined));
      },
    ),
  ];
}

export function relativeDates(words: Vocabulary): DateForm[] {
  return [...inMonths(words), ...counted(words), ...namedDays(words)];
}
