import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { sentenceEnd } from "../text/clauses";
import { remembered } from "../text/lazy";
import type { Span } from "../text/passage";
import { wholeWords } from "../text/patterns";
import type { Reading, Setting } from "../text/reader";
import { DAY_MS, isoDate, todayIn } from "./days";
import { readDates, type DateReading } from "./read-dates";
import type { TimeReading } from "./clock";
import { readTimes } from "./read-times";
import { instantsAt } from "./zones";

/** A time with the date that belongs to it. Its key is the time's. */
export interface MomentReading extends Reading {
  /** Null where the text names no date. */
  date: string | null;
  zone?: string | null;
  /** Where the time alone stands. */
  time: Span;
}

const patternsOf = remembered((words: Vocabulary) => {
  const { and, or, through } = words.grammar;
  return {
    ends: new RegExp(`(?<![ap]\\.m)${sentenceEnd(words)}`),
    joint: wholeWords(`(?!${words.times.at} )(?:${and}|${or}|${through})`),
  };
});

/** Words between a date and a time weigh more where they part one from the other. */
function distance(text: string, date: Span, time: Span, words: Vocabulary): number {
  const [from, to] = date.start < time.start ? [date.end, time.start] : [time.end, date.start];
  if (to - from > 200) return 1000 + to - from;
  const between = text.slice(from, to);
  const { ends, joint } = patternsOf(words);
  return between.length + (ends.test(between) ? 200 : 0) + (joint.test(between) || /^ ?- ?$/.test(between) ? 30 : 0);
}

function pair(text: string, time: TimeReading, date: DateReading | undefined, words: Vocabulary): MomentReading {
  const together = date && distance(text, date, time, words) < 60 ? date : time;
  const otherwise = date?.otherwise ?? time.otherwise;
  return {
    start: Math.min(time.start, together.start),
    end: Math.max(time.end, together.end),
    key: time.key,
    date: date?.key ?? null,
    zone: time.zone,
    otherwise,
    time: { start: time.start, end: time.end },
  };
}

/** Each time of day, with the date that stands nearest to it. */
export function readMoments(text: string, setting: Setting): MomentReading[] {
  const { words } = setting;
  const times = readTimes(text, setting);
  const dates = times.length > 0 ? readDates(text, setting) : [];
  let next = 0;
  return times.flatMap((time) => {
    while ((dates[next]?.start ?? Infinity) < time.start) next++;
    const [before, after] = [dates[next - 1], dates[next]];
    const nearest =
      before && after
        ? distance(text, after, time, words) < distance(text, before, time, words)
          ? after
          : before
        : (before ?? after);
    if (!nearest) return [pair(text, time, undefined, words)];
    const readings = dates.slice(Math.max(0, next - 2), next + 2).filter(({ start }) => start === nearest.start);
    return readings.map((date) => pair(text, time, date, words));
  });
}

export function wallTimeOf(date: string, time: string): number {
  return Date.parse(`${date}T${time}Z`);
}

/** The date on which the clock next shows this time. */
export function nextDateFor(time: string, setting: Setting): string | null {
  const today = todayIn(setting);
  if (today === null) return null;
  const [instant = today * DAY_MS] = instantsAt(wallTimeOf(isoDate(today), time), setting.timeZone);
  return isoDate(instant >= (setting.now ?? 0) ? today : today + 1);
}
