import { COURSES, type Courses, type Report } from "@/lib/contract/report";

const DAY_MS = 86_400_000;
const MOST_DAILY_BARS = 92;

/** Days, both included. An empty end is open. */
export interface Period {
  from: string;
  to: string;
}

function dayOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 10);
}

export function lastDays(count: number, now: number, timeZone: string): Period {
  const parts = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "numeric",
    day: "numeric",
  }).formatToParts(now);
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
  const today = Date.UTC(part("year"), part("month") - 1, part("day"));
  return { from: dayOf(today - (count - 1) * DAY_MS), to: dayOf(today) };
}

export interface Bar {
  /** A day, or for a long period a month such as "2030-01". */
  span: string;
  courses: Courses;
}

/** A bar for each day or month of the period, also where nothing happened, so that the axis is even. */
export function barsOf(days: Report["days"], { from, to }: Period): Bar[] {
  const [first, last] = [days[0]?.day, days.at(-1)?.day];
  if (first === undefined || last === undefined) return [];
  const isShort = (start: string, end: string): boolean =>
    Date.parse(end) - Date.parse(start) < MOST_DAILY_BARS * DAY_MS;
  const [start, end] = isShort(from, to) ? [from, to] : [first, last];
  const length = isShort(start, end) ? "2030-01-01".length : "2030-01".length;

  const bars = new Map<string, Courses>();
  for (let time = Date.parse(start); time <= Date.parse(end); time += DAY_MS) {
    bars.set(dayOf(time).slice(0, length), Object.fromEntries(COURSES.map((course) => [course, 0])) as Courses);
  }
  for (const { day, courses } of days) {
    const bar = bars.get(day.slice(0, length));
    if (bar) for (const course of COURSES) bar[course] += courses[course];
  }
  return [...bars].map(([span, courses]) => ({ span, courses }));
}

/** The class that holds the given share of the decisions, such as 0.5 for the median. Undefined with none. */
export function waitAt(waits: Report["waits"], share: number): Report["waits"][number] | undefined {
  const total = waits.reduce((sum, { count }) => sum + count, 0);
  let seen = 0;
  return waits.find(({ count }) => (seen += count) > 0 && seen >= total * share);
}
