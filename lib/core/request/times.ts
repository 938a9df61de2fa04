import { DAY_MS } from "../lookup/calendar/days";
import { readDates } from "../lookup/calendar/read-dates";
import { readDelays } from "../lookup/calendar/read-delays";
import { nextDateFor, readMoments, wallTimeOf } from "../lookup/calendar/read-moments";
import { instantsAt, offsetAt } from "../lookup/calendar/zones";
import type { Language } from "../languages/language";
import { overlaps, textAfter, textBefore, type Place, type Span } from "../lookup/text/passage";
import { matchesOf, spanOf, withoutOverlaps, type Setting } from "../lookup/text/reader";
import type { TextIndex } from "../lookup/text/text-index";
import { rememberInJudgement } from "../remember";
import { textOf } from "./clauses";
import { lexiconOf } from "./lexicon";

/** Words that point at a time other than now. */
export interface Time extends Span {
  /** Null where they name no single instant: a whole day, a time that reads two ways, or one with no clock. */
  instant: number | null;
  /** The ISO date, where they name one. */
  day?: string | null;
}

function momentsIn(text: string, setting: Setting): Time[] {
  return readMoments(text, setting).map(({ start, end, key, date, zone, otherwise }) => {
    const day = date ?? nextDateFor(key, setting);
    if (day === null || day.startsWith("-") || zone === null || otherwise !== undefined) {
      return { start, end, day, instant: null };
    }
    const [instant = null, twin] = instantsAt(wallTimeOf(day, key), zone ?? setting.timeZone);
    return { start, end, day, instant: twin === undefined ? instant : null };
  });
}

/** Days are counted on the wall clock, which may be put forward or back in between. */
function afterDelay(delay: number, isInDays: boolean, { now, timeZone }: Setting): number | null {
  if (now === null) return null;
  if (delay % DAY_MS !== 0 || !isInDays) return now + delay;
  return instantsAt(now + offsetAt(now, timeZone) + delay, timeZone)[0] ?? now + delay;
}

/** Where a time reads two ways, both readings are there. */
function readTimes(text: string, setting: Setting, language: Language): Time[] {
  const { now, vague } = lexiconOf(language);
  const dates = readDates(text, setting);
  const delays = readDelays(text, setting).map(({ start, end, key }) => {
    const isInDays = dates.some((date) => date.counted && overlaps(date, { start, end }));
    return { start, end, instant: afterDelay(Number(key), isInDays, setting) };
  });
  const days = dates
    .filter(({ start, end }) => text.slice(start, end).replace(now, "") !== "")
    .filter((date) => !delays.some(({ start }) => start === date.start))
    .map(({ start, end, key }) => ({ start, end, day: key, instant: null }));
  const exact = withoutOverlaps<Time>([...momentsIn(text, setting), ...delays, ...days]);
  const loose = matchesOf(vague, text).map((match) => ({ ...spanOf(match), instant: null }));
  return [...exact, ...loose.filter((span) => !exact.some((time) => overlaps(time, span)))].sort(
    (a, b) => a.start - b.start,
  );
}

type Spoken = Place & { language: Language };

const known = rememberInJudgement((_: Spoken): { times?: (Time & Place)[] } => ({}));

/** Each moment, delay, day and vague time in a clause. */
export function timesIn(clause: Spoken, texts: TextIndex): (Time & Place)[] {
  const { passage, start, language } = clause;
  return (known(clause).times ??= readTimes(textOf(clause), texts.settingOf(passage), language).map((time) => ({
    ...time,
    passage,
    start: start + time.start,
    end: start + time.end,
  })));
}

/** The words in a clause that mean now. */
export function nowsIn(clause: Spoken): Place[] {
  const { now, notNowBefore, notNowAfter } = lexiconOf(clause.language);
  return matchesOf(now, textOf(clause))
    .map(spanOf)
    .map(({ start, end }) => ({ passage: clause.passage, start: clause.start + start, end: clause.start + end }))
    .filter((place) => !notNowBefore.test(textBefore(place, 16)) && !notNowAfter.test(textAfter(place, 12)));
}
