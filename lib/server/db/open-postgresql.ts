import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "@/.generated/prisma/postgresql/client";
import { describeError, log } from "../log";
import { TRANSACTION_LIMITS, type Connection, type Sql, type SqlValue, type Store } from "./connection";
import { isDatabaseFault } from "./is-database-fault";
import { MIGRATION_TABLE, pendingMigrations, type AppliedMigration } from "./migrations";
import { announce, listen } from "./postgresql-changes";

const MIGRATION_LOCK = 7_272_243;

async function migrate(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    await client.query(MIGRATION_TABLE);
    const applied = await client.query<AppliedMigration>('SELECT * FROM "Migration"');
    for (const { name, checksum, script } of pendingMigrations("postgresql", applied.rows)) {
      await client.query(script);
      await client.query('INSERT INTO "Migration" VALUES ($1, $2)', [name, checksum]);
    }
    await client.query("COMMIT");
  } finally {
    // Closing the connection rolls back whatever was not committed.
    client.release(true);
  }
}

function numbered(text: string): string {
  let count = 0;
  return text.replaceAll("?", () => `$${++count}`);
}

function poolSql(pool: pg.Pool): Sql {
  return {
    all: async <Row>(text: string, values: readonly SqlValue[] = []) =>
      (await pool.query(numbered(text), [...values])).rows as Row[],
    run: async (text, values = []) => (await pool.query(numbered(text), [...values])).rowCount ?? 0,
  };
}

function transactionSql(prisma: Store["prisma"]): Sql {
  return {
    all: <Row>(text: string, values: readonly SqlValue[] = []) =>
      prisma.$queryRawUnsafe<Row[]>(numbered(text), ...values),
    run: (text, values = []) => prisma.$executeRawUnsafe(numbered(text), ...values),
  };
}

export async function openPostgresql(url: string): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000, keepAlive: true });
  pool.on("error", (error) => log.warn({ error: describeError(error) }, "An idle database connection was lost"));
  // A connection that is lost while it is in use fails its query; unheard, the event would end the process too.
  pool.on("connect", (client) => client.on("error", () => undefined));
  try {
    await migrate(pool);
  } catch (error) {
    await pool.end();
    throw isDatabaseFault(error)
      ? new Error(`PostgreSQL cannot be reached (${String(error)}). Check DATABASE_URL.`)
      : error;
  }
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) }) as unknown as Connection["reader"]["prisma"];
  return {
    dialect: "postgresql",
    cluster: { pool, announce, listen: (listener) => listen(url, listener) },
    reader: { prisma, sql: poolSql(pool) },
    transact: (work) =>
      prisma.$transaction((inner) => work({ prisma: inner, sql: transactionSql(inner) }), TRANSACTION_LIMITS),
    async close() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}
