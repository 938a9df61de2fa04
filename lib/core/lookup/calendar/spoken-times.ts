import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { cardinalWords, smallNumber } from "../numbers/number-names";
import { unitAfter } from "../numbers/units";
import { anyOf, endingIn, wholeWords } from "../text/patterns";
import { spanOf } from "../text/reader";
import { onClock } from "./clock";
import { after, hourOf, NOT_IN_NUMBER, textBeforeMatch, timeForm, WHOLE_NUMBER, type TimeForm } from "./time-form";

function minutesOf(words: Vocabulary, name = ""): number {
  return words.times.minuteNames.get(name) ?? smallNumber(words, name);
}

/** A pattern for minutes, which it captures. */
function minutesPattern(words: Vocabulary, most: number): string {
  return `(\\d\\d?|${anyOf(words.times.minuteNames.keys())}|${cardinalWords(words, 1, most)})`;
}

function goesOnWithUnit(match: RegExpExecArray, words: Vocabulary): boolean {
  const { end } = spanOf(match);
  return unitAfter(match.input.slice(end, end + 30), words) !== null;
}

/** half drie, tien voor half vier */
function halfHours(words: Vocabulary): TimeForm {
  const { minutes, past, to, half, oclock } = words.times;
  const offset = `(?:${minutesPattern(words, 29)} (?:${minutes} )?(?:(${to})|${past}) )?`;
  return timeForm(`${offset}(${anyOf(half.keys())}) ?${hourOf(words)}${WHOLE_NUMBER}(?: ${oclock})?`, (match) => {
    const [, count, before, name = "", hour = ""] = match;
    if (goesOnWithUnit(match, words)) return [];
    // "Half three" and "half drie" are an hour apart, so the hour's own language decides.
    const { times } = words.languages.find(({ numbers }) => numbers.cardinals.has(hour)) ?? words;
    const shift = count === undefined ? 0 : minutesOf(words, count) * (before ? -1 : 1);
    const added = times.half.get(name) ?? half.get(name) ?? 0;
    return onClock(match, words, {
      hour: smallNumber(words, hour),
      minutes: shift + added,
      plainFrom: times.plainFrom,
    });
  });
}

/** quarter to six, kwart over negen */
function minutesThenHour(words: Vocabulary): TimeForm {
  const { times, grammar } = words;
  const named = wholeWords(`${anyOf(times.minuteNames.keys())}|${times.minutes}|${times.surelyPast}`);
  const [startsRange, at] = [endingIn(`${grammar.from}|${grammar.between}`), endingIn(times.at)];
  const lead = `${NOT_IN_NUMBER}${minutesPattern(words, 29)}(?: ${times.minutes})? (?:(${times.to})|${times.past})`;
  return timeForm(`${lead} ${hourOf(words)}${WHOLE_NUMBER}(?: ${times.oclock}| ${times.hours})?`, (match) => {
    const [all, count = "", before, hour] = match;
    const [minutes, earlier] = [minutesOf(words, count), textBeforeMatch(match)];
    // "From 5 to 10 pm" is a range, and "5 voor 10" may be a price.
    const isUnsure = startsRange.test(earlier) || minutes % 5 !== 0 || (/\d/.test(count) && !at.test(earlier));
    if (isUnsure && !named.test(all)) return [];
    const clock = { hour: smallNumber(words, hour), minutes: before ? -minutes : minutes, plainFrom: times.plainFrom };
    return onClock(match, words, clock);
  });
}

/** huit heures et quart, a las siete menos diez, 9 Uhr 30 */
function hourThenMinutes(words: Vocabulary): TimeForm {
  const { at, around, hours, oclock, noon, midnight, plus, minus, plainFrom } = words.times;
  const hour = hourOf(words);
  const counted = `${NOT_IN_NUMBER}${hour} ?(?:(${oclock})|${hours})`;
  const lead = `(?:${counted}|${after(at, around)}${hour}|(${noon})|${midnight})`;
  const joint = `(?: ${plus}| (${minus})|(?<=${hours}|${oclock}))`;
  return timeForm(`${lead}${joint} ${minutesPattern(words, 59)}${WHOLE_NUMBER}`, (match) => {
    const [, withUnit, sure, bare, atNoon, before, count = ""] = match;
    const [digits, minutes] = [withUnit ?? bare, minutesOf(words, count)];
    if (minutes % 5 !== 0 || goesOnWithUnit(match, words)) return [];
    return onClock(match, words, {
      hour: digits === undefined ? (atNoon ? 12 : 0) : smallNumber(words, digits),
      minutes: before ? -minutes : minutes,
      exact: digits === undefined,
      maybeNumber: sure === undefined,
      plainFrom,
    });
  });
}

/** seven thirty */
function twoNumbers(words: Vocabulary): TimeForm {
  const at = endingIn(words.times.at);
  const minutes = `(?:${words.times.oh} (${cardinalWords(words, 1, 9)})|(${cardinalWords(words, 10, 59)}))`;
  return timeForm(`${hourOf(words)}[ -]${minutes}`, (match) =>
    onClock(match, words, {
      hour: smallNumber(words, match[1]),
      minutes: smallNumber(words, match[2] ?? match[3]),
      needsPart: !at.test(textBeforeMatch(match)),
    }),
  );
}

/** Times whose minutes are said in words. */
export function spokenTimes(words: Vocabulary): TimeForm[] {
  const named = timeForm(`(${words.times.noon})|${words.times.midnight}`, (match) =>
    onClock(match, words, { hour: match[1] ? 12 : 0, exact: true }),
  );
  return [halfHours(words), minutesThenHour(words), hourThenMinutes(words), named, twoNumbers(words)];
}
