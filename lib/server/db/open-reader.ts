import type { Queries, ReaderAddress } from "./connection";

/** Raw SQL only, since Prisma would cost each thread tens of megabytes. It lasts as long as its thread. */
export async function openReader(address: ReaderAddress): Promise<Queries> {
  if ("path" in address) return (await import("./sqlite-sql")).readerSql(address.path);
  const { createQueries, openPool, sqlOver } = await import("./postgresql-sql");
  const pool = openPool({ ...address.pool, max: 1 });
  return sqlOver((query) => pool.query(query), createQueries(address));
}
