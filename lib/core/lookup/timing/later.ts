import { nextDateFor, readMoments, wallTimeOf } from "../calendar/read-moments";
import { DAY_MS, isoDate, todayIn } from "../calendar/days";
import { readDates } from "../calendar/read-dates";
import { readDelays } from "../calendar/read-delays";
import { instantsAt, offsetAt } from "../calendar/zones";
import type { Span } from "../text/passage";
import { withoutOverlaps, type Setting } from "../text/reader";

/** Words that point at a time other than now. */
export interface Later extends Span {
  /** Null where they name no single instant: a whole day, a time that reads two ways, or one with no clock. */
  instant: number | null;
}

function momentsIn(text: string, setting: Setting): Later[] {
  return readMoments(text, setting).map(({ start, end, key, date, zone, otherwise }) => {
    const day = date ?? nextDateFor(key, setting);
    if (day === null || day.startsWith("-") || zone === null || otherwise !== undefined)
      return { start, end, instant: null };
    const [instant = null, twin] = instantsAt(wallTimeOf(day, key), zone ?? setting.timeZone);
    return { start, end, instant: twin === undefined ? instant : null };
  });
}

/** Whole days are counted on the wall clock, which may be put forward or back in between. */
function afterDelay(delay: number, words: string, { now, timeZone }: Setting): number | null {
  if (now === null) return null;
  if (delay % DAY_MS !== 0 || !/day|dag|we[ek]/.test(words)) return now + delay;
  return instantsAt(now + offsetAt(now, timeZone) + delay, timeZone)[0] ?? now + delay;
}

/** Each moment, delay and other day in a folded text. Where a time reads two ways, both readings are there. */
export function readLater(text: string, setting: Setting): Later[] {
  const today = todayIn(setting);
  const delays = readDelays(text).map(({ start, end, key }) => ({
    start,
    end,
    instant: afterDelay(Number(key), text.slice(start, end), setting),
  }));
  const days = readDates(text, setting)
    .filter(
      ({ key, start, end }) =>
        today === null || key !== isoDate(today) || !/^(?:today|vandaag)$/.test(text.slice(start, end)),
    )
    .filter((date) => !delays.some(({ start }) => start === date.start))
    .map(({ start, end }) => ({ start, end, instant: null }));
  return withoutOverlaps([...momentsIn(text, setting), ...delays, ...days]);
}
