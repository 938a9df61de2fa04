// Raw SQL, since a plan reads these on a worker too.
import type { Queries } from "./connection";
import type { RulesVersionRow, ToolVersionRow } from "./rows";

export function findToolsInForce(sql: Queries): Promise<ToolVersionRow[]> {
  return sql.all('SELECT * FROM "ToolVersion" WHERE "retiredAt" IS NULL ORDER BY "provider", "name"');
}

export async function findToolVersion(
  sql: Queries,
  provider: string,
  name: string,
  version: number,
): Promise<Pick<ToolVersionRow, "definition" | "acceptedAt"> | undefined> {
  const text =
    'SELECT "definition", "acceptedAt" FROM "ToolVersion" WHERE "provider" = ? AND "name" = ? AND "version" = ?';
  return (await sql.pinned<ToolVersionRow>(text, [provider, name, version]))[0];
}

/** With no version, the newest. */
export async function findRules(sql: Queries, version?: number): Promise<RulesVersionRow | undefined> {
  const newest = 'SELECT max("version") FROM "RulesVersion"';
  // As a BIGINT, so that PostgreSQL finds nothing for a number that is too large, in place of refusing it.
  const text = `SELECT * FROM "RulesVersion" WHERE "version" = coalesce(CAST(? AS BIGINT), (${newest}))`;
  return (await sql.all<RulesVersionRow>(text, [version ?? null]))[0];
}
