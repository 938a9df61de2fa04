// Raw SQL, since every submission adds to the counters, and a report can read many.
import type { Queries, Sql } from "./connection";
import type { CounterRow } from "./rows";
import { inChunks, marks } from "./statements";

/** Each row's `count` is added. PostgreSQL refuses a statement that names a counter twice. */
export async function addToCounters(sql: Sql, increments: readonly CounterRow[]): Promise<void> {
  for (const chunk of inChunks(increments)) {
    const text = `
      INSERT INTO "Counter" ("quarter", "shadow", "agent", "tool", "metric", "key", "count")
      VALUES ${marks(chunk.length, "(?, ?, ?, ?, ?, ?, ?)")}
      ON CONFLICT ("shadow", "metric", "quarter", "agent", "tool", "key")
      DO UPDATE SET "count" = "Counter"."count" + excluded."count"`;
    await sql.send(
      text,
      chunk.flatMap((row) => [row.quarter, row.shadow, row.agent, row.tool, row.metric, row.key, row.count]),
    );
  }
}

/** Quarters of an hour, both ends included. */
export interface Quarters {
  first: number;
  last: number;
}

/** One metric's counters, added up by the columns in `by`. */
export function sumCounters<Column extends keyof CounterRow>(
  sql: Queries,
  { shadow, metric, first, last }: Quarters & Pick<CounterRow, "shadow" | "metric">,
  by: readonly Column[],
): Promise<Pick<CounterRow, Column | "count">[]> {
  const columns = by.map((column) => `"${column}"`).join(", ");
  const text = `
    SELECT ${columns}, CAST(sum("count") AS INTEGER) AS "count" FROM "Counter"
    WHERE "shadow" = ? AND "metric" = ? AND "quarter" BETWEEN ? AND ? AND "count" > 0 GROUP BY ${columns}`;
  return sql.all(text, [shadow, metric, first, last]);
}
