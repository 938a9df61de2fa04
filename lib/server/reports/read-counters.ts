import { COURSES, type Courses, type Report, type ReportQuery } from "@/lib/contract/report";
import type { Store } from "../db/connection";
import type { Prisma } from "../db/rows";
import type { Metrics } from "./metrics";

export type Totals<Metric extends keyof Metrics> = { key: Metrics[Metric]; count: number }[];

function inPeriod({ from, to, shadow }: ReportQuery, metric: keyof Metrics): Prisma.CounterWhereInput {
  return { shadow: Number(shadow), metric, day: { gte: from, lte: to }, count: { gt: 0 } };
}

/** One metric's counters, added up over the period. */
export async function readTotals<Metric extends keyof Metrics>(
  { prisma }: Store,
  query: ReportQuery,
  metric: Metric,
): Promise<Totals<Metric>> {
  const groups = await prisma.counter.groupBy({ by: ["key"], where: inPeriod(query, metric), _sum: { count: true } });
  // Sorted here, because the two databases collate differently and equal counts should rank alike on both.
  return groups
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ key, _sum }) => ({ key: JSON.parse(key) as Metrics[Metric], count: _sum.count ?? 0 }));
}

export async function readCourses({ prisma }: Store, query: ReportQuery): Promise<Pick<Report, "courses" | "days">> {
  const none = (): Courses => Object.fromEntries(COURSES.map((course) => [course, 0])) as Courses;
  const counters = await prisma.counter.findMany({ where: inPeriod(query, "course"), orderBy: { day: "asc" } });
  const total = none();
  const days = new Map<string, Courses>();
  for (const { day, key, count } of counters) {
    const [course] = JSON.parse(key) as Metrics["course"];
    days.set(day, { ...(days.get(day) ?? none()), [course]: count });
    total[course] += count;
  }
  return { courses: total, days: [...days].map(([day, courses]) => ({ day, courses })) };
}
