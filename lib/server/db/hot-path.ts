// The statements that every submission or poll runs. Through Prisma's query builder they cost several times as much,
// so they are raw SQL, all in this one file. Table and column names are the code's own; values are always bound.
import type { Queries, Sql, SqlValue } from "./connection";
import type { EntryRow, ExecutionRow, HeadRow, KeyRow, MessageRunRow, PresetRow, RecordRow } from "./rows";
import { inChunks, marks } from "./statements";

interface Tables {
  Execution: ExecutionRow;
  LedgerEntry: EntryRow;
  LedgerRecord: RecordRow;
}

export async function insertRow<Table extends keyof Tables>(sql: Sql, table: Table, row: Tables[Table]): Promise<void> {
  const columns = Object.keys(row).map((column) => `"${column}"`);
  const values: SqlValue[] = Object.values(row);
  await sql.send(`INSERT INTO "${table}" (${columns.join(", ")}) VALUES (${marks(columns.length)})`, values);
}

/**
 * A write, so that SQLite takes its lock at once instead of failing to upgrade a read. On PostgreSQL the row lock
 * makes every other transaction wait, and then see what this one committed.
 */
export async function lockHead(sql: Sql): Promise<HeadRow | undefined> {
  return (await sql.all<HeadRow>('UPDATE "LedgerHead" SET "seq" = "seq" WHERE "id" = 1 RETURNING *'))[0];
}

export async function saveHead(sql: Sql, { seq, hash, signature, settings }: HeadRow): Promise<void> {
  const text = 'UPDATE "LedgerHead" SET "seq" = ?, "hash" = ?, "signature" = ?, "settings" = ? WHERE "id" = 1';
  await sql.send(text, [seq, hash, signature, settings]);
}

export async function findSettingsKey(sql: Queries): Promise<string> {
  return (
    (await sql.all<Pick<HeadRow, "settings">>('SELECT "settings" FROM "LedgerHead" WHERE "id" = 1'))[0]?.settings ?? ""
  );
}

export async function findKeyByHash(sql: Queries, hash: string): Promise<KeyRow | undefined> {
  return (await sql.all<KeyRow>('SELECT * FROM "ApiKey" WHERE "hash" = ?', [hash]))[0];
}

export type ExecutionWithRecords = ExecutionRow & { judged: string | null; last: string | null };

const EXECUTIONS = `
  SELECT e.*, j."content" AS "judged", l."content" AS "last" FROM "Execution" e
  LEFT JOIN "LedgerRecord" j ON j."seq" = e."judgementSeq"
  LEFT JOIN "LedgerRecord" l ON l."seq" = e."lastSeq" AND e."lastSeq" <> e."judgementSeq"`;

export async function findExecution(sql: Queries, id: string): Promise<ExecutionWithRecords | undefined> {
  return (await sql.all<ExecutionWithRecords>(`${EXECUTIONS} WHERE e."id" = ?`, [id]))[0];
}

/** By either form of an idempotency key: as it was sent, or as an erasure leaves it. */
export async function findExecutionByKey(
  sql: Queries,
  agent: string,
  forms: [string, string],
): Promise<ExecutionWithRecords | undefined> {
  const text = `${EXECUTIONS} WHERE e."idempotencyKey" IN (?, ?) AND e."agent" = ?`;
  return (await sql.all<ExecutionWithRecords>(text, [...forms, agent]))[0];
}

/** Those of one agent and tool in one conversation, oldest first, less the shadow ones. */
export async function findExecutionsOfTool(
  sql: Queries,
  { agent, conversation, tool }: Pick<ExecutionRow, "agent" | "conversation" | "tool">,
  statuses: readonly string[],
): Promise<ExecutionWithRecords[]> {
  // The other columns are compared as expressions, so that the database goes by the conversation's index.
  const text = `SELECT e."seq", e."lastSeq" FROM "Execution" e WHERE e."conversation" = ? AND e."agent" || '' = ? AND e."tool" || '' = ?
    AND e."shadow" = 0 AND e."status" || '' IN (${marks(statuses.length)}) ORDER BY e."seq"`;
  const found = await sql.all<Pick<ExecutionRow, "seq" | "lastSeq">>(text, [conversation, agent, tool, ...statuses]);
  return findExecutionsBySeq(
    sql,
    found.map(({ seq }) => seq),
  );
}

/** In the order of `seqs`. In a plan, the read that found them must show whether they have changed. */
export async function findExecutionsBySeq(sql: Queries, seqs: readonly number[]): Promise<ExecutionWithRecords[]> {
  const found = new Map<number, ExecutionWithRecords>();
  for (const chunk of inChunks(seqs)) {
    const rows = await sql.pinned<ExecutionWithRecords>(
      `${EXECUTIONS} WHERE e."seq" IN (${marks(chunk.length)})`,
      chunk,
    );
    for (const row of rows) found.set(row.seq, row);
  }
  return seqs.flatMap((seq) => found.get(seq) ?? []);
}

const OPEN = `"status" IN ('pending', 'cleared') AND "expiresAt" > ?`;

export async function findOpenTools(sql: Queries, now: string): Promise<string[]> {
  // As an expression, so that the database does not walk the index of every execution's tool.
  const rows = await sql.all<{ name: string }>(
    `SELECT DISTINCT "tool" || '' AS "name" FROM "Execution" WHERE ${OPEN}`,
    [now],
  );
  return rows.map(({ name }) => name);
}

export type OpenCall = Pick<ExecutionRow, "id" | "provider" | "tool" | "agent" | "user">;

export function findOpenOfTool(sql: Queries, tool: string, now: string): Promise<OpenCall[]> {
  const text = `SELECT "id", "provider", "tool", "agent", "user" FROM "Execution" WHERE ${OPEN} AND "tool" || '' = ? ORDER BY "seq"`;
  return sql.all<OpenCall>(text, [now, tool]);
}

export type EntryWithRecord = EntryRow & Pick<RecordRow, "salt" | "content">;

const ENTRIES =
  'SELECT n.*, r."salt", r."content" FROM "LedgerEntry" n LEFT JOIN "LedgerRecord" r ON r."seq" = n."seq"';

/** An execution's entries, oldest first. */
export function findEntriesOf(sql: Queries, id: string): Promise<EntryWithRecord[]> {
  return sql.all<EntryWithRecord>(`${ENTRIES} WHERE n."subject" = ? AND n."kind" LIKE 'execution.%' ORDER BY n."seq"`, [
    id,
  ]);
}

/** The newest entry about an execution, and that of its judgement, newest first. */
export function findLastEntries(sql: Queries, { id, judgementSeq }: ExecutionRow): Promise<EntryWithRecord[]> {
  // A provider's name is a subject too, and an agent can choose one.
  const newest = `SELECT max("seq") FROM "LedgerEntry" WHERE "subject" = ? AND "kind" NOT LIKE 'tools.%'`;
  return sql.all<EntryWithRecord>(`${ENTRIES} WHERE n."seq" IN ((${newest}), ?) ORDER BY n."seq" DESC`, [
    id,
    judgementSeq,
  ]);
}

/** Writes what differs, on condition that nothing has happened to the execution since `before` was read. */
export async function updateExecution(sql: Sql, before: ExecutionRow, after: ExecutionRow): Promise<boolean> {
  const columns = (Object.keys(after) as (keyof ExecutionRow)[]).filter((column) => after[column] !== before[column]);
  const changes = columns.map((column) => `"${column}" = ?`).join(", ");
  const text = `UPDATE "Execution" SET ${changes} WHERE "seq" = ? AND "judgement" = ? AND "lastSeq" = ?`;
  return (
    (await sql.run(text, [...columns.map((column) => after[column]), before.seq, before.judgement, before.lastSeq])) ===
    1
  );
}

export async function insertTags(sql: Sql, executionSeq: number, tags: readonly string[]): Promise<void> {
  for (const chunk of inChunks(tags)) {
    const text = `INSERT INTO "ExecutionTag" ("tag", "executionSeq") VALUES ${marks(chunk.length, "(?, ?)")} ON CONFLICT DO NOTHING`;
    await sql.send(
      text,
      chunk.flatMap((tag) => [tag, executionSeq]),
    );
  }
}

export interface Tagged {
  tag: string;
  seq: number;
  id: string;
  status: string;
}

/** Oldest first for each tag. */
export async function findTagged(sql: Queries, tags: readonly string[]): Promise<Tagged[]> {
  const found: Tagged[][] = [];
  for (const chunk of inChunks(tags)) {
    const text = `
      SELECT t."tag", e."seq", e."id", e."status" FROM "ExecutionTag" t JOIN "Execution" e ON e."seq" = t."executionSeq"
      WHERE t."tag" IN (${marks(chunk.length)}) ORDER BY t."tag", t."executionSeq"`;
    found.push(await sql.all<Tagged>(text, chunk));
  }
  return found.flat();
}

export function findPresets(sql: Queries, provider: string, tool: string, user: string | null): Promise<PresetRow[]> {
  const select = 'SELECT * FROM "Preset" WHERE "provider" = ? AND "tool" = ? AND "withdrawnAt" IS NULL';
  const text = `${select} AND "user" = ? UNION ALL ${select} AND "user" IS NULL ORDER BY "id"`;
  return sql.all<PresetRow>(text, [provider, tool, user, provider, tool]);
}

/** The run with this hash and all those before it, oldest first. */
export function findRunsUpTo(sql: Queries, hash: string): Promise<MessageRunRow[]> {
  const text = `
    WITH RECURSIVE "chain" AS (
      SELECT * FROM "MessageRun" WHERE "hash" = ?
      UNION ALL
      SELECT r.* FROM "MessageRun" r JOIN "chain" c ON r."hash" = c."parent" AND r."length" < c."length"
    ) SELECT * FROM "chain" ORDER BY "length"`;
  return sql.pinned<MessageRunRow>(text, [hash]);
}
