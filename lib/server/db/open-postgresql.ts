import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "@/.generated/prisma/postgresql/client";
import type { Config } from "../config";
import { TRANSACTION_LIMITS, type Connection } from "./connection";
import { databaseFaultOf } from "./database-fault";
import { MIGRATION_TABLE, pendingMigrations, type AppliedMigration } from "./migrations";
import { clientConfigOf } from "./postgresql-address";
import { announce, listen } from "./postgresql-changes";
import { createQueries, hearErrors, openPool, pipelinedSql, pooledSql } from "./postgresql-sql";

const MIGRATION_LOCK = 7_272_243;

/**
 * An instance that loses its link inside a transaction is cut off before the others give up on the lock. They are set
 * for each transaction, since a pooler refuses them at the start of a connection.
 */
const TIME_OUTS = {
  idle_in_transaction_session_timeout: "10s",
  tcp_user_timeout: "10s",
  lock_timeout: "15s",
  statement_timeout: "30s",
};
const SET_TIME_OUTS = `SELECT ${Object.keys(TIME_OUTS)
  .map(() => "set_config(?, ?, true)")
  .join(", ")}`;

async function migrate(client: pg.Client): Promise<void> {
  await client.query("BEGIN");
  await client.query(
    `SET LOCAL idle_in_transaction_session_timeout = '${TIME_OUTS.idle_in_transaction_session_timeout}'`,
  );
  await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
  await client.query(MIGRATION_TABLE);
  const applied = await client.query<AppliedMigration>('SELECT * FROM "Migration"');
  for (const { name, checksum, script } of pendingMigrations("postgresql", applied.rows)) {
    await client.query(script);
    await client.query('INSERT INTO "Migration" VALUES ($1, $2)', [name, checksum]);
  }
  await client.query("COMMIT");
}

/** A pooler makes up the process id that it gives a client. */
async function isDirect(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS "pid"');
  return "processID" in client && rows[0]?.pid === client.processID;
}

async function prepare(
  url: string,
  config: Pick<Config, "keyFile">,
): Promise<{ address: pg.ClientConfig; named: boolean }> {
  const address = await clientConfigOf(url, config);
  const client = new pg.Client(address);
  hearErrors(client);
  try {
    await client.connect();
    await migrate(client);
    return { address, named: await isDirect(client) };
  } finally {
    // Closing the connection rolls back whatever was not committed.
    await client.end();
  }
}

function connect(options: pg.PoolConfig): { pool: pg.Pool; prisma: Connection["reader"]["prisma"] } {
  const pool = openPool(options);
  return {
    pool,
    prisma: new PrismaClient({ adapter: new PrismaPg(pool) }) as unknown as Connection["reader"]["prisma"],
  };
}

export async function openPostgresql(url: string, config: Pick<Config, "keyFile">): Promise<Connection> {
  const { address, named } = await prepare(url, config).catch((error: unknown) => {
    throw databaseFaultOf(error)
      ? new Error(`PostgreSQL cannot be reached (${String(error)}). Check DATABASE_URL.`)
      : error;
  });
  const toQuery = createQueries({ named });
  const reader = connect({ ...address, max: 9 });
  // Prisma does not say which connection a transaction has. In a pool of one, it is the last that was handed out.
  const writer = connect({ ...address, max: 1 });
  let writing: pg.PoolClient;
  writer.pool.on("acquire", (client) => (writing = client));
  return {
    dialect: "postgresql",
    address: { pool: address, named },
    cluster: { pool: reader.pool, announce, listen: (listener) => listen(address, listener) },
    reader: { prisma: reader.prisma, sql: pooledSql(reader.pool, toQuery) },
    transact: (work) =>
      writer.prisma.$transaction(async (prisma) => {
        const { sql, settle } = pipelinedSql(writing, toQuery);
        await sql.send(SET_TIME_OUTS, Object.entries(TIME_OUTS).flat());
        return work({ prisma, sql }, settle);
      }, TRANSACTION_LIMITS),
    async close() {
      for (const { prisma, pool } of [reader, writer]) {
        await prisma.$disconnect();
        await pool.end();
      }
    },
  };
}
