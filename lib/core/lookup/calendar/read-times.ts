import { cardinalWords, smallNumber } from "../numbers/number-names";
import { unitAfter } from "../numbers/units";
import { conventionsOf } from "../text/locale";
import { wholeWords, WORD_END } from "../text/patterns";
import { readForms, spanOf, type Form, type Setting } from "../text/reader";
import { keyOf, onClock, type TimeReading } from "./clock";
import { DAY_PART_AFTER } from "./day-parts";

const HOUR = `(\\d\\d?|${cardinalWords(1, 23)})`;
const MINUTES = `(\\d\\d?|(?:a )?quarter|kwart|half|${cardinalWords(1, 29)})`;
const NOT_IN_NUMBER = "(?<![\\d][.,:/]|[€$£#])";
const WHOLE = `(?![.,:/]\\d|%)${WORD_END}`;
const AT = "(?<=\\b(?:at|around|by|om|rond|tegen|vanaf|tot|tussen) )";
const PART_BEFORE = "(?<=(?:morning|afternoon|evening|night|ochtends?|middags?|avonds?) )";

function minutesOf(words = ""): number {
  return /quarter|kwart/.test(words) ? 15 : words === "half" ? 30 : smallNumber(words);
}

/** Dutch "half drie" is 2:30, and British "half three" 3:30. */
function readHalf(match: RegExpExecArray, { locale }: Setting): TimeReading[] {
  const [, minutes, direction, hour = ""] = match;
  const offset = minutes === undefined ? 0 : minutesOf(minutes) * (direction === "voor" ? -1 : 1);
  const english = /^(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)$/.test(hour);
  const before = match.input.slice(Math.max(0, match.index - 3), match.index);
  const inEnglish =
    english ||
    (/\d/.test(hour) &&
      (before === "at " || (before !== "om " && locale !== null && conventionsOf(locale).language === "en")));
  return onClock(match, {
    hour: smallNumber(hour),
    minutes: offset + (inEnglish ? 30 : -30),
    plainFrom: inEnglish ? 9 : 7,
  });
}

function readRelative(match: RegExpExecArray): TimeReading[] {
  const [words, minutes = "", direction = "", hour] = match;
  const before = match.input.slice(Math.max(0, match.index - 8), match.index);
  // "From 5 to 10 pm" is a range, and "5 voor 10" may be a price.
  const isNamed = /quarter|kwart|half|minut|past/.test(words);
  if (
    !isNamed &&
    (/(?:from|between|van) $/.test(before) ||
      minutesOf(minutes) % 5 !== 0 ||
      (/\d/.test(minutes) && !/(?:at|om) $/.test(before)))
  )
    return [];
  const sign = /^(?:to|before|voor)$/.test(direction) ? -1 : 1;
  const isDutch = direction === "over" || direction === "voor";
  return onClock(match, { hour: smallNumber(hour), minutes: sign * minutesOf(minutes), plainFrom: isDutch ? 7 : 9 });
}

function form(source: string, read: Form<TimeReading, Setting>["read"]): Form<TimeReading, Setting> {
  return { pattern: wholeWords(source, "g"), read };
}

const FORMS: Form<TimeReading, Setting>[] = [
  // The time of an ISO instant.
  {
    pattern: /(?<=\d{4}-\d\d-\d\d[t ])(\d\d):(\d\d)(?::([0-5]\d)(?:\.\d{1,9})?)?(z|[-+]\d\d:?\d\d)\b/g,
    read: (match) => {
      const key = keyOf(Number(match[1]), { hour: 0, minutes: Number(match[2]), seconds: Number(match[3] ?? 0) });
      return [{ ...spanOf(match), key, zone: match[4] === "z" ? "+00:00" : match[4] }];
    },
  },
  // 14:30, 14u30, 2.30pm
  {
    pattern:
      /(?:(?<![\w:.])|(?<=\dt))(\d\d?)(?:[:uh]|\.(?=\d\d(?: ?[ap]\.?m\b| ?uur|u\b))|(?<=\b(?:at|om) \d\d?)\.)(\d\d)(?::(\d\d)(?:\.\d{1,9})?)?(?![\d:]|\.\d| (?:hour|minute)s?\b)(?: ?(?:uur|u|h|hrs)\b)?/g,
    read: (match) =>
      onClock(match, {
        maybeNumber: /^\d+\.\d+$/.test(match[0]),
        hour: Number(match[1]),
        minutes: Number(match[2]),
        seconds: Number(match[3] ?? 0),
        plainFrom: 6,
        exact: match[0].startsWith("0") || match[3] !== undefined,
      }),
  },
  // at 1730, 0800 hours
  form(
    "(?<=\\b(?:at|om) )([01]\\d|2[0-3])([0-5]\\d)(?: ?(?:hours|hrs|h|uur|u))?(?=$|[.,;!?](?!\\d)| (?:on|today|tomorrow|tonight|please|sharp|and|for|in|op|en|morgen)\\b)",
    (match) => onClock(match, { hour: Number(match[1]), minutes: Number(match[2]), exact: true, maybeNumber: true }),
  ),
  // half drie, tien voor half vier
  form(`(?:${MINUTES} (?:minuten )?(voor|over) )?half ?${HOUR}${WHOLE}(?! (?:uur|jaar|miljoen|kilo))`, readHalf),
  // quarter to six, kwart over negen
  form(
    `${NOT_IN_NUMBER}${MINUTES}(?: minutes?| minuten)? (past|after|to|before|over|voor) ${HOUR}${WHOLE}(?: o['"]? ?clock| uur)?`,
    readRelative,
  ),
  form("(?:12 |twelve )?(?:noon|midday|midnight|middernacht)", (match) =>
    onClock(match, { hour: /night|nacht/.test(match[0]) ? 0 : 12, exact: true }),
  ),
  // seven thirty
  form(`${HOUR}[ -](?:uur )?(?:oh? (${cardinalWords(1, 9)})|(${cardinalWords(10, 59)}))`, (match) =>
    onClock(match, {
      hour: smallNumber(match[1]),
      minutes: smallNumber(match[2] ?? match[3]),
      needsPart: !/(?:at|om) $/.test(match.input.slice(Math.max(0, match.index - 3), match.index)),
    }),
  ),
  form(`${NOT_IN_NUMBER}${HOUR} ?o['"]? ?clock`, (match) => onClock(match, { hour: smallNumber(match[1]) })),
  // five pm, 8 uur 's avonds
  {
    pattern: new RegExp(`(?<![a-z\\d])${NOT_IN_NUMBER}${HOUR}(?: ?uur)?(?=${DAY_PART_AFTER})(?! night)`, "g"),
    read: (match) =>
      onClock(match, { hour: smallNumber(match[1]), maybeNumber: match.input.endsWith("for ", match.index) }),
  },
  // om 9 uur
  form(`(?:${AT}|${PART_BEFORE}|(?<=\\b(?:van|en) |morgen |dag ))${HOUR} ?(?:uur|u|h)`, (match) =>
    onClock(match, { hour: smallNumber(match[1]), plainFrom: 7, maybeNumber: true }),
  ),
  // at 7
  form(`(?:${AT}|${PART_BEFORE})${HOUR}${WHOLE}`, (match) => {
    const { end } = spanOf(match);
    if (match[1] === "een" || unitAfter(match.input.slice(end, end + 30))) return [];
    return onClock(match, { hour: smallNumber(match[1]), maybeNumber: true });
  }),
  // The first of "2 to 4 pm", and of "van 9 tot 17 uur".
  form(
    `${NOT_IN_NUMBER}(\\d\\d?)(?= ?(?:[-–]|to|and|until|or|tot|en) ?\\d\\d?(?:[:.]\\d\\d)?(?: uur)?${DAY_PART_AFTER})`,
    (match) => onClock(match, { hour: Number(match[1]), maybeNumber: true }),
  ),
  form(`(?<=\\b(?:van|tussen) )${HOUR}(?= (?:tot|en) ${HOUR}(?:[:.]\\d\\d)? ?u)`, (match) =>
    onClock(match, { hour: smallNumber(match[1]), plainFrom: 7, maybeNumber: true }),
  ),
];

/** Every form has an hour in it, and one cheap look saves trying them all. */
const MAY_HOLD_TIME = new RegExp(`${HOUR}|noon|mid`);

/** Every time of day, in digits or in English or Dutch words. */
export function readTimes(text: string, setting: Setting): TimeReading[] {
  return MAY_HOLD_TIME.test(text) ? readForms(text, FORMS, setting) : [];
}
