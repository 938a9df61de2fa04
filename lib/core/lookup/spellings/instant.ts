import { MINUTE_MS } from "../calendar/days";
import { readDates } from "../calendar/read-dates";
import { readDelays } from "../calendar/read-delays";
import { nextDateFor, readMoments, type MomentReading } from "../calendar/read-moments";
import { readTimes } from "../calendar/read-times";
import { instantsAt, offsetAt, readOffset } from "../calendar/zones";
import type { Place } from "../text/passage";
import { listing, type Reading, type Setting } from "../text/reader";
import type { TextIndex } from "../text/text-index";
import { findDate, isDate } from "./date";
import { phrase } from "./phrase";
import { toMention, type Spelling } from "./spelling";

const DATE_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?) ?(Z|[-+]\d\d:?\d\d)?$/i;

/** A wall-clock time, with its offset if it has one. */
export interface DateTime {
  wallTime: number;
  offset: number | null;
}

export function wholeDateTime(value: string): DateTime | null {
  if (value[4] !== "-") return null;
  const [, date, time, zone] = DATE_TIME.exec(value) ?? [];
  const wallTime = date === undefined ? Number.NaN : Date.parse(`${date}T${time}Z`);
  return Number.isNaN(wallTime) ? null : { wallTime, offset: zone === undefined ? null : readOffset(zone) };
}

function partsOf(wallTime: number): { date: string; time: string } {
  const iso = new Date(wallTime).toISOString();
  return { date: iso.slice(0, 10), time: iso.slice(11, 23).replace(/(?::00)?\.000$/, "") };
}

const anyDate = listing(readDates);
const anyDelay = listing(readDelays);
const namedZones = (text: string, setting: Setting): Reading[] =>
  readTimes(text, setting).flatMap((time) => (time.zone ? [{ ...time, key: time.zone }] : []));

/** A time with no date in its message belongs to the date that the user named last, or else comes next. */
function isOnDate(moment: MomentReading & Place, date: string, texts: TextIndex): boolean {
  if (moment.date !== null) return isDate(moment.date, date, texts);
  const dates = texts.read(anyDate).get("") ?? [];
  const [newest] = dates;
  if (!newest) return nextDateFor(moment.key, texts.settingOf(moment.passage)) === date;
  return dates.some(
    (named) => named.passage === newest.passage && !named.otherwise && isDate(named.value, date, texts),
  );
}

function findMoments({ wallTime, offset }: DateTime, timeZone: string | null, texts: TextIndex): (Reading & Place)[] {
  const instant = wallTime - (offset ?? 0);
  const zones = [undefined, ...[...texts.read(namedZones).keys()].slice(0, 8)];
  return zones.flatMap((named) => {
    const zone = named ?? timeZone;
    const local = offset === null ? wallTime : instant + offsetAt(instant, zone);
    const { date, time } = partsOf(local);
    const twin = offset === null ? undefined : instantsAt(local, zone).find((other) => other !== instant);
    return (texts.read(readMoments).get(time) ?? [])
      .filter((moment) => moment.zone === named && isOnDate(moment, date, texts))
      .map((moment) => (twin === undefined ? moment : { ...moment, otherwise: new Date(twin).toISOString() }));
  });
}

function findDelays({ wallTime, offset }: DateTime, texts: TextIndex): (Reading & Place)[] {
  return (texts.read(anyDelay).get("") ?? []).filter((delay) => {
    const { now, timeZone } = texts.settingOf(delay.passage);
    if (now === null) return false;
    const meant = now + Number(delay.value);
    // The model read its clock a moment before the call came in.
    return Math.abs(wallTime - (offset ?? offsetAt(meant, timeZone)) - meant) <= MINUTE_MS;
  });
}

/** A date that was given without a time, written out as its first moment. */
function findBareDate({ wallTime, offset }: DateTime, timeZone: string | null, texts: TextIndex): (Reading & Place)[] {
  const { date, time } = partsOf(
    offset === null ? wallTime : wallTime - offset + offsetAt(wallTime - offset, timeZone),
  );
  if (time !== "00:00" || texts.read(readTimes).size > 0) return [];
  return findDate(date, texts);
}

/** A date and a time together, read in the user's time zone unless they name another. */
export const instant: Spelling = (sought, texts) => {
  const wanted = wholeDateTime(sought.text);
  const [passage] = texts.passages;
  if (!wanted || !passage) return null;
  const { timeZone } = texts.settingOf(passage);
  const readings = [
    ...findMoments(wanted, timeZone, texts),
    ...findDelays(wanted, texts),
    ...findBareDate(wanted, timeZone, texts),
  ];
  return [...readings.map((reading) => toMention(reading, sought.text, "time")), ...phrase(sought, texts)];
};
