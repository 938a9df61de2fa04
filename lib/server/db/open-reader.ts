import type { Queries, ReaderAddress } from "./connection";

/** Raw SQL only, since Prisma would cost each thread tens of megabytes. It lasts as long as its thread. */
export async function openReader(address: ReaderAddress): Promise<Queries> {
  if ("path" in address) return (await import("./sqlite-sql")).readerSql(address.path);
  const { createQueries, openPool, pooledSql } = await import("./postgresql-sql");
  return pooledSql(openPool({ ...address.pool, max: 1 }), createQueries(address));
}
