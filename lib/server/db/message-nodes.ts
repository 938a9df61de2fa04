import type { Queries, Query, Sql } from "./connection";
import type { MessageNodeRow } from "./rows";
import { inChunks, marks } from "./statements";

async function select<Row>(query: Query, columns: string, thread: string, hashes: readonly string[]): Promise<Row[]> {
  const found: Row[][] = [];
  for (const chunk of inChunks(hashes)) {
    const text = `SELECT ${columns} FROM "MessageNode" WHERE "thread" = ? AND "hash" IN (${marks(chunk.length)}) ORDER BY "hash"`;
    found.push(await query<Row>(text, [thread, ...chunk]));
  }
  return found.flat();
}

export function findNodes(
  sql: Queries,
  thread: string,
  hashes: readonly string[],
): Promise<Omit<MessageNodeRow, "thread">[]> {
  return select(sql.pinned, '"hash", "content"', thread, hashes);
}

/** Those of `hashes` that are stored, each once. */
export async function findNodeHashes(query: Query, thread: string, hashes: readonly string[]): Promise<string[]> {
  return (await select<{ hash: string }>(query, '"hash"', thread, [...new Set(hashes)])).map(({ hash }) => hash);
}

export async function insertNodes(sql: Sql, nodes: readonly MessageNodeRow[]): Promise<void> {
  for (const chunk of inChunks(nodes)) {
    const text = `INSERT INTO "MessageNode" ("thread", "hash", "content") VALUES ${marks(chunk.length, "(?, ?, ?)")} ON CONFLICT DO NOTHING`;
    await sql.send(
      text,
      chunk.flatMap(({ thread, hash, content }) => [thread, hash, content]),
    );
  }
}

type NodeKey = Pick<MessageNodeRow, "thread" | "hash">;

export function findNodesAfter(sql: Queries, { thread, hash }: NodeKey, count: number): Promise<NodeKey[]> {
  const text =
    'SELECT "thread", "hash" FROM "MessageNode" WHERE ("thread", "hash") > (?, ?) ORDER BY "thread", "hash" LIMIT ?';
  return sql.all<NodeKey>(text, [thread, hash, count]);
}

/** All of a thread's nodes. A message comes with no content. */
export function findOutline(sql: Queries, thread: string): Promise<Omit<MessageNodeRow, "thread">[]> {
  const content = `CASE WHEN "content" LIKE '[%' THEN "content" ELSE '' END AS "content"`;
  return sql.all(`SELECT "hash", ${content} FROM "MessageNode" WHERE "thread" = ?`, [thread]);
}

export async function deleteNodes(sql: Sql, thread: string, hashes: readonly string[]): Promise<void> {
  for (const chunk of inChunks(hashes)) {
    await sql.run(`DELETE FROM "MessageNode" WHERE "thread" = ? AND "hash" IN (${marks(chunk.length)})`, [
      thread,
      ...chunk,
    ]);
  }
}
