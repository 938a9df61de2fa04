import { setImmediate } from "node:timers/promises";
import pg from "pg";
import { describeError, log } from "../log";
import type { Sql, SqlValue } from "./connection";

const STATEMENTS_KEPT = 500;

/** For a reply that never comes. It is longer than a statement may take, so that PostgreSQL gets to say why. */
const REPLY_MILLISECONDS = 35_000;

/** A connection that is lost while it is in use fails its query; unheard, the event would end the process too. */
export function hearErrors(client: pg.ClientBase): void {
  client.on("error", () => undefined);
}

export function openPool(options: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ ...options, pipeline: true, query_timeout: REPLY_MILLISECONDS });
  pool.on("error", (error) => log.warn({ error: describeError(error) }, "An idle database connection was lost"));
  return pool.on("connect", hearErrors);
}

type ToQuery = (text: string, values?: readonly SqlValue[]) => pg.QueryConfig;

function numbered(text: string): string {
  let count = 0;
  return text.replaceAll("?", () => `$${++count}`);
}

/** A statement with a name is planned once for each connection, which a pooler in between may not allow. */
export function createQueries({ named }: { named: boolean }): ToQuery {
  const known = new Map<string, pg.QueryConfig>();
  return (text, values = []) => {
    if (named && !known.has(text) && known.size < STATEMENTS_KEPT) {
      known.set(text, { name: `paraaf_${known.size}`, text: numbered(text) });
    }
    return { ...(known.get(text) ?? { text: numbered(text) }), values: [...values] };
  };
}

function sqlOver(query: (config: pg.QueryConfig) => Promise<pg.QueryResult>, toQuery: ToQuery): Sql {
  const all = async <Row>(text: string, values?: readonly SqlValue[]): Promise<Row[]> =>
    (await query(toQuery(text, values))).rows as Row[];
  return {
    all,
    pinned: all,
    run: async (text, values) => (await query(toQuery(text, values))).rowCount ?? 0,
    send: async (text, values) => void (await query(toQuery(text, values))),
  };
}

/** With the other statements of this tick. Sending a packet costs more than a small query does. */
function inOnePacket(client: pg.Client, config: pg.QueryConfig): Promise<pg.QueryResult> {
  const { stream } = client.connection;
  if (stream.writableCorked === 0) {
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
  return client.query(config);
}

/** Outside a transaction. The queries of one turn of the event loop share a connection. */
export function pooledSql(pool: pg.Pool, toQuery: ToQuery): Sql {
  let next: { client: Promise<pg.PoolClient>; unanswered: number } | null = null;
  async function connectNextTurn(): Promise<pg.PoolClient> {
    await setImmediate();
    next = null;
    return pool.connect();
  }
  return sqlOver(async (config) => {
    const batch = (next ??= { client: connectNextTurn(), unanswered: 0 });
    batch.unanswered++;
    const client = await batch.client;
    try {
      return await inOnePacket(client, config);
    } finally {
      if (--batch.unanswered === 0) client.release();
    }
  }, toQuery);
}

/**
 * For a transaction. Statements do not wait for each other's replies, so the lock is held for few round trips.
 * `settle` must come before the commit: it throws if a statement that was sent failed.
 */
export function pipelinedSql(client: pg.Client, toQuery: ToQuery): { sql: Sql; settle: () => Promise<void> } {
  const sent: Promise<unknown>[] = [];
  const failures: unknown[] = [];
  const direct = sqlOver((config) => inOnePacket(client, config), toQuery);
  return {
    sql: {
      ...direct,
      send: async (text, values) => void sent.push(direct.send(text, values).catch((error) => failures.push(error))),
    },
    async settle() {
      await Promise.all(sent);
      if (failures.length > 0) throw failures[0];
    },
  };
}
