// The statements that every submission or poll runs. Through Prisma's query builder they cost several times as much,
// so they are raw SQL, all in this one file. Table and column names are the code's own; values are always bound.
import type { Sql, SqlValue } from "./connection";
import type { EntryRow, ExecutionRow, HeadRow, KeyRow, MessageRunRow, PresetRow, RecordRow } from "./rows";

interface Tables {
  Execution: ExecutionRow;
  LedgerEntry: EntryRow;
  LedgerRecord: RecordRow;
  MessageRun: MessageRunRow;
}

const ROWS_A_STATEMENT = 200;

function marks(count: number, mark = "?"): string {
  return Array<string>(count).fill(mark).join(", ");
}

function inChunks<Item>(items: readonly Item[]): Item[][] {
  const count = Math.ceil(items.length / ROWS_A_STATEMENT);
  return Array.from({ length: count }, (_, index) =>
    items.slice(index * ROWS_A_STATEMENT, (index + 1) * ROWS_A_STATEMENT),
  );
}

export async function insertRow<Table extends keyof Tables>(sql: Sql, table: Table, row: Tables[Table]): Promise<void> {
  const columns = Object.keys(row).map((column) => `"${column}"`);
  const values: SqlValue[] = Object.values(row);
  await sql.run(`INSERT INTO "${table}" (${columns.join(", ")}) VALUES (${marks(columns.length)})`, values);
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
  await sql.run(text, [seq, hash, signature, settings]);
}

export async function findKeyByHash(sql: Sql, hash: string): Promise<KeyRow | undefined> {
  return (await sql.all<KeyRow>('SELECT * FROM "ApiKey" WHERE "hash" = ?', [hash]))[0];
}

export type ExecutionWithRecords = ExecutionRow & { judged: string | null; last: string | null };

const EXECUTIONS = `
  SELECT e.*, j."content" AS "judged", l."content" AS "last" FROM "Execution" e
  LEFT JOIN "LedgerRecord" j ON j."seq" = e."judgementSeq"
  LEFT JOIN "LedgerRecord" l ON l."seq" = e."lastSeq" AND e."lastSeq" <> e."judgementSeq"`;

export async function findExecution(sql: Sql, id: string): Promise<ExecutionWithRecords | undefined> {
  return (await sql.all<ExecutionWithRecords>(`${EXECUTIONS} WHERE e."id" = ?`, [id]))[0];
}

/** By either form of an idempotency key: as it was sent, or as an erasure leaves it. */
export async function findExecutionByKey(
  sql: Sql,
  agent: string,
  forms: [string, string],
): Promise<ExecutionWithRecords | undefined> {
  const text = `${EXECUTIONS} WHERE e."idempotencyKey" IN (?, ?) AND e."agent" = ?`;
  return (await sql.all<ExecutionWithRecords>(text, [...forms, agent]))[0];
}

/** Those of one agent and tool in one conversation, oldest first, less the shadow ones. */
export function findExecutionsOfTool(
  sql: Sql,
  { agent, conversation, tool }: Pick<ExecutionRow, "agent" | "conversation" | "tool">,
  statuses: readonly string[],
): Promise<ExecutionWithRecords[]> {
  // The other columns are compared as expressions, so that the database goes by the conversation's index.
  const text = `${EXECUTIONS} WHERE e."conversation" = ? AND e."agent" || '' = ? AND e."tool" || '' = ?
    AND e."shadow" = 0 AND e."status" || '' IN (${marks(statuses.length)}) ORDER BY e."seq"`;
  return sql.all<ExecutionWithRecords>(text, [conversation, agent, tool, ...statuses]);
}

/** In the order of `seqs`. */
export async function findExecutionsBySeq(sql: Sql, seqs: readonly number[]): Promise<ExecutionWithRecords[]> {
  const found = new Map<number, ExecutionWithRecords>();
  for (const chunk of inChunks(seqs)) {
    const rows = await sql.all<ExecutionWithRecords>(`${EXECUTIONS} WHERE e."seq" IN (${marks(chunk.length)})`, chunk);
    for (const row of rows) found.set(row.seq, row);
  }
  return seqs.flatMap((seq) => found.get(seq) ?? []);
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
    await sql.run(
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
export async function findTagged(sql: Sql, tags: readonly string[]): Promise<Tagged[]> {
  const found: Tagged[][] = [];
  for (const chunk of inChunks(tags)) {
    const text = `
      SELECT t."tag", e."seq", e."id", e."status" FROM "ExecutionTag" t JOIN "Execution" e ON e."seq" = t."executionSeq"
      WHERE t."tag" IN (${marks(chunk.length)}) ORDER BY t."tag", t."executionSeq"`;
    found.push(await sql.all<Tagged>(text, chunk));
  }
  return found.flat();
}

export function findPresets(sql: Sql, provider: string, tool: string, user: string | null): Promise<PresetRow[]> {
  const select = 'SELECT * FROM "Preset" WHERE "provider" = ? AND "tool" = ? AND "withdrawnAt" IS NULL';
  const text = `${select} AND "user" = ? UNION ALL ${select} AND "user" IS NULL ORDER BY "id"`;
  return sql.all<PresetRow>(text, [provider, tool, user, provider, tool]);
}

export type RunEnd = Pick<MessageRunRow, "hash" | "length">;

export function findRunEnds(sql: Sql, thread: string): Promise<RunEnd[]> {
  return sql.all<RunEnd>('SELECT "hash", "length" FROM "MessageRun" WHERE "thread" = ?', [thread]);
}

/** The run with this hash and all those before it, oldest first. */
export function findRunsUpTo(sql: Sql, hash: string): Promise<MessageRunRow[]> {
  const text = `
    WITH RECURSIVE "chain" AS (
      SELECT * FROM "MessageRun" WHERE "hash" = ?
      UNION ALL
      SELECT r.* FROM "MessageRun" r JOIN "chain" c ON r."hash" = c."parent" AND r."length" < c."length"
    ) SELECT * FROM "chain" ORDER BY "length"`;
  return sql.all<MessageRunRow>(text, [hash]);
}
