import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { smallNumber } from "../numbers/number-names";
import { unitAfter } from "../numbers/units";
import { WORD_END, WORD_START } from "../text/patterns";
import { spanOf } from "../text/reader";
import { keyOf, onClock } from "./clock";
import { dayPartAfter, secondHour } from "./day-parts";
import { after, hourOf, NOT_IN_NUMBER, textBeforeMatch, timeForm, WHOLE_NUMBER, type TimeForm } from "./time-form";

/** The time of an ISO instant. */
const ISO_TIME: TimeForm = {
  pattern: /(?<=\d{4}-\d\d-\d\d[t ])(\d\d):(\d\d)(?::([0-5]\d)(?:\.\d{1,9})?)?(z|[-+]\d\d:?\d\d)\b/g,
  read: (match) => {
    const key = keyOf(Number(match[1]), { hour: 0, minutes: Number(match[2]), seconds: Number(match[3] ?? 0) });
    return [{ ...spanOf(match), key, zone: match[4] === "z" ? "+00:00" : match[4] }];
  },
};

/** Times in digits. */
export function writtenTimes(words: Vocabulary): TimeForm[] {
  const { at, hours, oclock, afterTime, noTime } = words.times;
  const unit = ` ?(?:${hours}|${oclock}|h|hrs)\\b`;
  const mark = `[:uh]|\\.(?=\\d\\d(?: ?[ap]\\.?m\\b|${unit}))|(?<=${WORD_START}${at} \\d\\d?)\\.`;
  const seconds = "(?::(\\d\\d)(?:\\.\\d{1,9})?)?";
  const ends = `(?![\\d:]|\\.\\d| ${noTime}\\b)(?:${unit})?`;
  return [
    ISO_TIME,
    // 14:30, 14u30, 2.30pm
    {
      pattern: new RegExp(`(?:(?<![\\w:.])|(?<=\\dt))(\\d\\d?)(?:${mark})(\\d\\d)${seconds}${ends}`, "g"),
      read: (match) =>
        onClock(match, words, {
          maybeNumber: /^\d+\.\d+$/.test(match[0]),
          hour: Number(match[1]),
          minutes: Number(match[2]),
          seconds: Number(match[3] ?? 0),
          plainFrom: 6,
          exact: match[0].startsWith("0") || match[3] !== undefined,
        }),
    },
    // at 1730
    timeForm(`${after(at)}([01]\\d|2[0-3])([0-5]\\d)(?:${unit})?(?=$|[.,;!?](?!\\d)| ${afterTime}\\b)`, (match) =>
      onClock(match, words, { hour: Number(match[1]), minutes: Number(match[2]), exact: true, maybeNumber: true }),
    ),
  ];
}

/** Hours with no minutes, which the words around them make a time. */
export function bareHours(words: Vocabulary): TimeForm[] {
  const { times, grammar } = words;
  const hour = hourOf(words);
  const expected = `(?:${after(times.at, times.around)}|(?<=${times.partNearby} ))`;
  const unit = `(?:${times.hours}|${times.oclock})`;
  const otherEnd = ` (?:${grammar.through}|${grammar.and}) ${hour}(?:[:.]\\d\\d)? ?${unit}${WORD_END}`;
  const isArticle = new RegExp(`^${times.noHour}$`);
  const read =
    (clock: { plainFrom?: number; maybeNumber?: boolean }): TimeForm["read"] =>
    (match) =>
      onClock(match, words, { hour: smallNumber(words, match[1]), ...clock });
  const lastsFor = new RegExp(`${WORD_START}${times.lasting} $`);
  return [
    timeForm(`${NOT_IN_NUMBER}${hour} ?${times.oclock}`, read({ plainFrom: times.plainFrom })),
    // five pm, 8 uur 's avonds
    {
      pattern: new RegExp(
        `(?<![a-z\\d])${NOT_IN_NUMBER}${hour}(?: ?${times.hours})?(?=${dayPartAfter(words)})(?! ${times.noPartAfter})`,
        "g",
      ),
      read: (match, setting) => read({ maybeNumber: lastsFor.test(textBeforeMatch(match)) })(match, setting),
    },
    // om 9 uur
    timeForm(
      `(?:${expected}|${after(times.beforeHours)})${hour} ?${times.hours}`,
      read({ plainFrom: 7, maybeNumber: true }),
    ),
    // at 7
    timeForm(`${expected}${hour}${WHOLE_NUMBER}`, (match, setting) => {
      const { end } = spanOf(match);
      const isCount = isArticle.test(match[0]) || unitAfter(match.input.slice(end, end + 30), words) !== null;
      return isCount ? [] : read({ maybeNumber: true })(match, setting);
    }),
    // The first of "2 to 4 pm", and of "van 9 tot 17 uur".
    timeForm(`${NOT_IN_NUMBER}(\\d\\d?)(?=${secondHour(words)}${dayPartAfter(words)})`, read({ maybeNumber: true })),
    timeForm(
      `${after(grammar.from, grammar.between)}${hour}(?=${otherEnd})`,
      read({ plainFrom: 7, maybeNumber: true }),
    ),
  ];
}
