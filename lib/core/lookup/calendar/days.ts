import type { Setting } from "../text/reader";
import { offsetAt } from "./zones";

// A day is counted from 1 January 1970, and a wall-clock time in milliseconds as if its zone were UTC.
export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

/** Null for a date that does not exist. */
export function dayOf({ year, month, day }: CalendarDate): number | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year >= 1000 && year <= 9999 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.getTime() / DAY_MS : null;
}

export function dateOf(day: number): CalendarDate {
  const date = new Date(day * DAY_MS);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Monday is 0. */
export function weekdayOf(day: number): number {
  return (((day + 3) % 7) + 7) % 7;
}

export function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

/** The user's day by the clock, in UTC where there is no time zone. */
export function todayIn({ now, timeZone }: Setting): number | null {
  return now === null ? null : Math.floor((now + offsetAt(now, timeZone)) / DAY_MS);
}

/** The first day from `from` on, or back, that has this number, and this month if one is given. */
export function nearestOccurrence(from: number, direction: 1 | -1, day: number, month?: number): number | null {
  const start = dateOf(from);
  // The 29th of February can be eight years away.
  for (let step = 0; Math.abs(step) <= 8; step += direction) {
    const found = monthsLater(from, month === undefined ? step : month - start.month + step * 12, day);
    if (found !== null && (found - from) * direction >= 0) return found;
  }
  return null;
}

/** The same day of a later or earlier month; null if that month has none. */
export function monthsLater(from: number, count: number, day = dateOf(from).day): number | null {
  const { year, month } = dateOf(from);
  const months = year * 12 + month - 1 + count;
  return dayOf({ year: Math.floor(months / 12), month: (months % 12) + 1, day });
}

/** The date that an ISO date or timestamp starts with. */
export const ISO_DAY = /^\d{4}-\d\d-\d\d/;
