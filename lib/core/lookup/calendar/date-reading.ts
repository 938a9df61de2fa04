import type { Span } from "../text/passage";
import type { Form, Setting } from "../text/reader";
import { dayOf, isoDate, nearestOccurrence, twoDigits } from "./days";

/** Its key is an ISO date, or `--MM-DD` where no year was given and there is no clock. */
export interface DatePart extends Partial<Span> {
  key: string;
  otherwise?: string;
  /** It is a count of days, such as "in 3 days", whose number is a quantity too. */
  counted?: boolean;
}

export interface Calendar {
  setting: Setting;
  /** Null where there is no clock. Asking a time zone is slow, so it waits until a date needs it. */
  today: () => number | null;
  /** Whether the date that is being read lies ahead or behind. */
  direction: () => 1 | -1;
}

export type DateForm = Form<DatePart, Calendar>;

export function onDay(day: number | null): DatePart[] {
  return day === null ? [] : [{ key: isoDate(day) }];
}

/** A missing year is that of the nearest occurrence, in the direction that the sentence gives. */
export function onDate(calendar: Calendar, day: number, month: number, year?: number): DatePart[] {
  if (year !== undefined) return onDay(dayOf({ year, month, day }));
  if (dayOf({ year: 2000, month, day }) === null) return [];
  const today = calendar.today();
  return today === null
    ? [{ key: `--${twoDigits(month)}-${twoDigits(day)}` }]
    : onDay(nearestOccurrence(today, calendar.direction(), day, month));
}

/** Both readings, each naming the other, unless they come to the same. */
export function eitherOf([first]: DatePart[], [second]: DatePart[]): DatePart[] {
  if (!first || !second || first.key === second.key) return first ? [first] : second ? [second] : [];
  return [
    { ...first, otherwise: second.key },
    { ...second, otherwise: first.key },
  ];
}
