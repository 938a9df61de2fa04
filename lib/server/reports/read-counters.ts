import type { Caller } from "@/lib/contract/access";
import { COURSES, type Courses, type Report, type ReportQuery } from "@/lib/contract/report";
import { dayAt, endOfDay, startOfDay } from "../days";
import type { Reader, Store } from "../db/connection";
import { sumCounters } from "../db/counters";
import type { CounterRow } from "../db/rows";
import { seesAllOf } from "../teams/visibility";
import { ALL_TIME, QUARTER_MS, quarterAt } from "./counters";
import type { Metrics } from "./metrics";

export type Totals<Metric extends keyof Metrics> = { key: Metrics[Metric]; count: number }[];

export interface Selection extends ReportQuery {
  /** Whether the reader may see the calls of this agent and tool. Null if they see all. */
  sees: ((counter: Pick<CounterRow, "agent" | "tool">) => boolean) | null;
}

/** A team's report leaves out a tool of which it sees only some calls, and counts that name no tool. */
export async function countersSeenBy(store: Store, caller: Caller): Promise<Selection["sees"]> {
  const seesAll = await seesAllOf(store, caller);
  if (!seesAll) return null;
  return ({ agent, tool }) => {
    const [provider = "", ...name] = tool.split("/");
    return tool !== "" && seesAll({ agent, provider, tool: name.join("/") });
  };
}

async function sum<Column extends "key" | "quarter">(
  { sql }: Reader,
  { from, to, timeZone, shadow, sees }: Selection,
  metric: keyof Metrics,
  by: Column[],
): Promise<Pick<CounterRow, Column | "count">[]> {
  const first = from ? quarterAt(startOfDay(from, timeZone)) : ALL_TIME.first;
  const last = to ? quarterAt(endOfDay(to, timeZone)) : ALL_TIME.last;
  const which = { shadow: Number(shadow), metric, first, last };
  if (sees === null) return sumCounters(sql, which, by);
  return (await sumCounters(sql, which, [...by, "agent", "tool"])).filter(sees);
}

/** One metric's counters, added up over the period. */
export async function readTotals<Metric extends keyof Metrics>(
  store: Reader,
  selection: Selection,
  metric: Metric,
): Promise<Totals<Metric>> {
  const totals = new Map<string, number>();
  for (const { key, count } of await sum(store, selection, metric, ["key"])) {
    totals.set(key, (totals.get(key) ?? 0) + count);
  }
  // Sorted here, because the two databases collate differently and equal counts should rank alike on both.
  return [...totals]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, count]) => ({ key: JSON.parse(key) as Metrics[Metric], count }));
}

export function byCourse(totals: Totals<"course">): Courses {
  const courses = Object.fromEntries(COURSES.map((course) => [course, 0])) as Courses;
  for (const { key, count } of totals) courses[key[0]] += count;
  return courses;
}

export async function readCourses(store: Reader, selection: Selection): Promise<Pick<Report, "courses" | "days">> {
  const { timeZone } = selection;
  const counters = await sum(store, selection, "course", ["quarter", "key"]);
  const days: { day: string; end: number; totals: Totals<"course"> }[] = [];
  for (const { quarter, key, count } of counters.sort((a, b) => a.quarter - b.quarter)) {
    const at = quarter * QUARTER_MS;
    if (at > (days.at(-1)?.end ?? -Infinity)) {
      const day = dayAt(at, timeZone);
      days.push({ day, end: endOfDay(day, timeZone), totals: [] });
    }
    days.at(-1)?.totals.push({ key: JSON.parse(key) as Metrics["course"], count });
  }
  return {
    courses: byCourse(days.flatMap(({ totals }) => totals)),
    days: days.map(({ day, totals }) => ({ day, courses: byCourse(totals) })),
  };
}
