import type { Sql } from "./connection";

export interface Increment {
  metric: string;
  key: string;
  by: number;
}

/** One statement, because every submission runs it. PostgreSQL refuses it if a counter is named twice. */
export async function addToCounters(
  sql: Sql,
  { day, shadow }: { day: string; shadow: number },
  increments: readonly Increment[],
): Promise<void> {
  if (increments.length === 0) return;
  const text = `
    INSERT INTO "Counter" ("day", "shadow", "metric", "key", "count")
    VALUES ${increments.map(() => "(?, ?, ?, ?, ?)").join(", ")}
    ON CONFLICT ("shadow", "metric", "day", "key") DO UPDATE SET "count" = "Counter"."count" + excluded."count"`;
  await sql.send(
    text,
    increments.flatMap(({ metric, key, by }) => [day, shadow, metric, key, by]),
  );
}
