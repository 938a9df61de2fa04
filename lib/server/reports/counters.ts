import type { Quarters } from "../db/counters";
import type { CounterRow, ExecutionRow } from "../db/rows";

/** Midnight falls on a quarter of an hour in every time zone, so counters of that length add up to anyone's days. */
export const QUARTER_MS = 900_000;

export function quarterAt(instant: number): number {
  return Math.floor(instant / QUARTER_MS);
}

/** Within the database's integers, and beyond the year 9999. */
export const ALL_TIME: Quarters = { first: -2_000_000_000, last: 2_000_000_000 };

export type CounterPlace = Pick<CounterRow, "quarter" | "shadow" | "agent" | "tool">;

/** All of an execution's counts go to one place, which an erasure does not change. */
export function placeOf({ createdAt, shadow, agent, provider, tool }: ExecutionRow): CounterPlace {
  return {
    quarter: quarterAt(Date.parse(createdAt)),
    shadow,
    agent,
    tool: provider === null ? "" : `${provider}/${tool}`,
  };
}

/** A sum of counters, in memory. */
export class CounterSum {
  private readonly byName = new Map<string, CounterRow>();

  add(rows: readonly CounterRow[], sign: 1 | -1 = 1): this {
    for (const row of rows) {
      const name = JSON.stringify([row.quarter, row.shadow, row.agent, row.tool, row.metric, row.key]);
      this.byName.set(name, { ...row, count: (this.byName.get(name)?.count ?? 0) + sign * row.count });
    }
    return this;
  }

  /** Those that are not zero. */
  rows(): CounterRow[] {
    return [...this.byName.values()].filter(({ count }) => count !== 0);
  }
}
