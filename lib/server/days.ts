import { instantsAt, offsetAt } from "@/lib/core/lookup/calendar/zones";

const DAY_MS = 86_400_000;

function firstInstantFrom(midnight: number, timeZone: string): number {
  const instants = instantsAt(midnight, timeZone);
  // Where the clocks skip midnight, the day starts as they jump.
  return instants.length > 0 ? Math.min(...instants) : midnight - offsetAt(midnight - DAY_MS, timeZone);
}

/** The first millisecond of a day such as "2030-01-31" in a time zone. */
export function startOfDay(day: string, timeZone: string): number {
  return firstInstantFrom(Date.parse(day), timeZone);
}

/** Its last millisecond. */
export function endOfDay(day: string, timeZone: string): number {
  return firstInstantFrom(Date.parse(day) + DAY_MS, timeZone) - 1;
}

/** What the zone's clocks show at an instant, such as "2030-01-31 23:59:59". */
export function wallTimeAt(instant: number, timeZone: string): string {
  return new Date(instant + offsetAt(instant, timeZone)).toISOString().slice(0, 19).replace("T", " ");
}

export function dayAt(instant: number, timeZone: string): string {
  return wallTimeAt(instant, timeZone).slice(0, 10);
}
