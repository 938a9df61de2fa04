import { cardinalWords, smallNumber } from "../numbers/number-names";
import { anyOf, wholeWords } from "../text/patterns";
import type { Form } from "../text/reader";
import { JOINED_DAY_PART, MONTH, WEEKDAY, WEEKDAYS } from "./date-names";
import { eitherOf, onDay, type Calendar, type DatePart } from "./date-reading";
import { monthsLater, weekdayOf } from "./days";
import { ON_WEEKDAY, ORDINAL_DAY } from "./written-dates";

const DAYS_AWAY = new Map(
  [
    "day before yesterday,eergisteren",
    "yesterday,last night,gisteren,gister",
    "today,tonight,this morning,this afternoon,this evening,vandaag,vanochtend,vanmorgen,vanmiddag,vanavond",
    "tomorrow,tmrw,morgen",
    "day after tomorrow,overmorgen",
  ].flatMap((names, index) => names.split(",").map((name) => [name, index - 2] as const)),
);

const COUNT = `(\\d{1,3}|an?|${cardinalWords(1, 99)}) (days?|dag|dagen|weeks?|weken|months?|maand|maanden)`;
/** After these a weekday is not the coming one. */
const ANOTHER_WEEKDAY =
  "\\b(?:every|each|first|second|third|following|black|good|cyber|weeks? (?:on|from)|elke|iedere|eerste|tweede|derde|goede)";
/** "Sat", "sun", "wed" and "mon" are words too, so they are days only where a day is expected. */
const SHORT_WEEKDAY =
  "tues?|thu|thurs?|fri|(?:mon|wed|sat|sun)(?= \\d\\d?(?::\\d\\d| ?[ap]m))|" +
  "(?<=\\b(?:on|this|next|last|by|for|until|to) )(?:mon|wed|sat|sun)(?=$|[.,;!?]| (?:at|from|to|and|or|please|this|next|morning|afternoon|evening|night)\\b)";
const DAY_NAME = `(?:${WEEKDAY}|(?<![-/@.])(?:${SHORT_WEEKDAY})(?![-/@]|\\.\\w))`;
const WHICH_WEEK = "(?:this|next|last|deze|volgende|komende|vorige) week";

function stepOf(words: string): number {
  if (/next|volgende|komende/.test(words)) return 1;
  return /last|vorige|afgelopen/.test(words) ? -1 : 0;
}

function counted(from: number, count = "", unit = "", direction = 1): DatePart[] {
  const steps = direction * (/^an?$/.test(count) ? 1 : smallNumber(count));
  const day = unit.startsWith("m") ? monthsLater(from, steps) : from + steps * (unit.startsWith("w") ? 7 : 1);
  return onDay(day).map((date) => ({ ...date, counted: true }));
}

function weekdayNamed(name: string): number {
  return [...WEEKDAYS].find(([full]) => full.startsWith(name))?.[1] ?? 0;
}

function onWeekday(today: number, name = "", which = ""): DatePart[] {
  const inThisWeek = today - weekdayOf(today) + weekdayNamed(name);
  const step = stepOf(which);
  if (which.includes("week")) return onDay(inThisWeek + 7 * step);
  if (step < 0) return onDay(inThisWeek < today ? inThisWeek : inThisWeek - 7);
  const coming = inThisWeek > today ? inThisWeek : inThisWeek + 7;
  // Said on a Wednesday, "next Friday" is in two days to some and in nine to others.
  if (/next|volgende/.test(which)) return eitherOf(onDay(coming), onDay(inThisWeek + 7));
  if (inThisWeek !== today || /coming|komende|aanstaande/.test(which)) return onDay(coming);
  return which === "" ? eitherOf(onDay(today), onDay(coming)) : onDay(today);
}

function byClock(
  source: string,
  read: (match: RegExpExecArray, today: number) => DatePart[],
): Form<DatePart, Calendar> {
  return {
    pattern: wholeWords(source, "g"),
    read: (match, calendar) => {
      const today = calendar.today();
      return today === null ? [] : read(match, today);
    },
  };
}

export const RELATIVE_DATES = [
  byClock(
    `${ON_WEEKDAY}(${ORDINAL_DAY}|\\d\\d?) (?:of |van )?(?:the |de )?((?:this|next|last|deze|volgende|vorige) (?:month|maand))`,
    ([, day, month = ""], today) => onDay(monthsLater(today, stepOf(month), smallNumber(day))),
  ),
  byClock(`${COUNT} from (now|today|tomorrow)`, ([, count, unit, from], today) =>
    counted(today + (from === "tomorrow" ? 1 : 0), count, unit),
  ),
  byClock(
    `(?:(vandaag|morgen) )?(?:in|over(?= \\S+ (?:dag|week|weken|maand)(?!s))) ${COUNT}`,
    ([, from, count, unit], today) => counted(today + (from === "morgen" ? 1 : 0), count, unit),
  ),
  byClock(
    `(?:the )?(?:end|last day) of (the|this|next) month(?! of)|(?:eind|einde|laatste dag) (?:van )?(de|deze|volgende) maand(?! ${MONTH})`,
    ([, english, dutch], today) => {
      const firstOfNext = monthsLater(today, stepOf(english ?? dutch ?? "") + 1, 1);
      return onDay(firstOfNext === null ? null : firstOfNext - 1);
    },
  ),
  byClock("in a fortnight", (_, today) => onDay(today + 14)),
  byClock(`${COUNT} (?:ago|geleden)`, ([, count, unit], today) => counted(today, count, unit, -1)),
  byClock(`(${DAY_NAME})${JOINED_DAY_PART},? (?:of |van )?(${WHICH_WEEK})`, ([, name, week], today) =>
    onWeekday(today, name, week),
  ),
  byClock(`(${WHICH_WEEK}),? (?:on |op )?(${DAY_NAME})${JOINED_DAY_PART}`, ([, week, name], today) =>
    onWeekday(today, name, week),
  ),
  byClock(`(?<!goede |good )(${anyOf(DAYS_AWAY.keys())})${JOINED_DAY_PART}(?:,? ${WEEKDAY})?`, ([, name = ""], today) =>
    onDay(today + (DAYS_AWAY.get(name) ?? 0)),
  ),
  byClock(
    `(?<!${ANOTHER_WEEKDAY} )(?:((?:this )?(?:up)?coming|this|next|last|deze|volgende|komende|aanstaande|vorige|afgelopen) )?(${DAY_NAME})${JOINED_DAY_PART}(?!,? (?:the|de) \\d|'s| after next| week\\b| over \\S+ we| (?:of|in|van) ${MONTH})`,
    ([, which, name], today) => onWeekday(today, name, which),
  ),
];
