// What a limit counts. Each statement walks one index that holds claimed executions only, or the tags of the call's keys.
import type { Queries } from "./connection";
import type { ExecutionRow } from "./rows";

/** It jumps from each name to the next, so it takes one step for each tool, however many executions there are. */
export async function findClaimedTools(sql: Queries): Promise<string[]> {
  const first = 'SELECT min("tool") FROM "Execution" WHERE "claimedAt" IS NOT NULL';
  const rows = await sql.all<{ name: string }>(`
    WITH RECURSIVE "names" ("name") AS (
      ${first} UNION ALL SELECT (${first} AND "tool" > "name") FROM "names" WHERE "name" IS NOT NULL
    ) SELECT "name" FROM "names" WHERE "name" IS NOT NULL`);
  return rows.map(({ name }) => name);
}

// The ? stands for all the values. SQLite keeps the order of a CROSS JOIN, so it starts from the tag.
const NARROWINGS = {
  conversation: '"Execution" e WHERE e."conversation" = ? AND',
  user: '"Execution" e WHERE lower(e."user") = lower(?) AND',
  agent: '"Execution" e WHERE e."agent" = ? AND',
  tags: '"ExecutionTag" t CROSS JOIN "Execution" e WHERE t."tag" IN (?) AND e."seq" = t."executionSeq" AND',
  none: '"Execution" e WHERE',
};

export interface Narrowing {
  by: keyof typeof NARROWINGS;
  values: string[];
}

const COLUMNS = ["seq", "id", "agent", "judgementSeq", "claimedAt", "erasedAt"] as const;
export type ClaimedRow = Pick<ExecutionRow, (typeof COLUMNS)[number]> & { claimedAt: string };

/** The executions of these tools that were claimed after `since` and have not failed, oldest first. */
export async function findClaimed(
  sql: Queries,
  tools: readonly string[],
  since: string,
  { by, values }: Narrowing,
): Promise<ClaimedRow[]> {
  if (tools.length === 0) return [];
  const marksFor = (list: readonly string[]): string => list.map(() => "?").join(", ");
  const text = `
    SELECT DISTINCT ${COLUMNS.map((column) => `e."${column}"`).join(", ")} FROM ${NARROWINGS[by].replace("?", marksFor(values))}
    e."tool" IN (${marksFor(tools)}) AND e."claimedAt" > ? AND e."status" <> 'failed'
    ORDER BY e."claimedAt", e."seq"`;
  return sql.all<ClaimedRow>(text, [...values, ...tools, since]);
}
