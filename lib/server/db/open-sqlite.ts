import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import Sqlite, { type Database } from "better-sqlite3";
import { PrismaClient } from "@/.generated/prisma/sqlite/client";
import { TRANSACTION_LIMITS, type Connection, type Sql } from "./connection";
import { MIGRATION_TABLE, pendingMigrations, type AppliedMigration } from "./migrations";
import { isRefusalByTrigger, refuseIfRetired, requireNotRetired } from "./retire-sqlite";
import { BUSY_MILLISECONDS, rawSql } from "./sqlite-sql";

/** What SQLite can bind. Prisma assumes the 999 of old versions, and refuses a query with a longer list. */
const MAX_BIND_VALUES = 32_766;

const WRITER_PRAGMAS = [
  // In WAL mode, SQLite skips the fsync of a commit unless the connection asks for it.
  "synchronous = FULL",
  "secure_delete = ON",
  // Each savepoint keeps the pages that it changed, and would otherwise spill them to a file.
  "temp_store = MEMORY",
  // Fewer checkpoints write a busy index page back less often. The log stays under about 32 MB.
  "wal_autocheckpoint = 8000",
];

function migrate(path: string): void {
  const database = new Sqlite(path, { timeout: BUSY_MILLISECONDS });
  const applyPending = database.transaction(() => {
    refuseIfRetired(database);
    database.exec(MIGRATION_TABLE);
    const applied = database.prepare<[], AppliedMigration>('SELECT * FROM "Migration"').all();
    for (const { name, checksum, script } of pendingMigrations("sqlite", applied)) {
      database.exec(script);
      database.prepare('INSERT INTO "Migration" VALUES (?, ?)').run(name, checksum);
    }
  });
  try {
    database.pragma("journal_mode = WAL");
    database.pragma("synchronous = FULL");
    applyPending.immediate();
  } finally {
    database.close();
  }
}

/** A Prisma client and raw SQL on one and the same connection. */
async function connect(
  path: string,
  pragmas: string[],
): Promise<{ prisma: PrismaClient; sql: Sql; database: Database }> {
  const factory = new PrismaBetterSqlite3({ url: `file:${path}`, timeout: BUSY_MILLISECONDS });
  const adapter = await factory.connect();
  // The adapter has no setting for pragmas and does not declare its connection.
  const database = (adapter as unknown as { client: Database }).client;
  for (const pragma of pragmas) database.pragma(pragma);
  adapter.getConnectionInfo = () => ({ maxBindValues: MAX_BIND_VALUES, supportsRelationJoins: false });
  factory.connect = async () => adapter;
  return { prisma: new PrismaClient({ adapter: factory }), sql: rawSql(database), database };
}

/**
 * Prisma's adapter runs a plain query inside whichever transaction is open on its connection. So transactions get
 * a connection of their own, and the one that everything else uses cannot write.
 */
export async function openSqlite(path: string): Promise<Connection> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  migrate(path);
  const writer = await connect(path, WRITER_PRAGMAS);
  const reader = await connect(path, ["query_only = ON"]);
  return {
    dialect: "sqlite",
    address: { path },
    cluster: null,
    reader,
    async transact(work) {
      try {
        return await writer.prisma.$transaction(
          (prisma) => work({ prisma, sql: writer.sql }, async () => undefined),
          TRANSACTION_LIMITS,
        );
      } catch (error) {
        if (isRefusalByTrigger(error)) await requireNotRetired(reader.sql);
        throw error;
      } finally {
        // A commit that fails can leave its transaction open.
        if (writer.database.inTransaction) writer.database.exec("ROLLBACK");
      }
    },
    async close() {
      for (const { prisma, database } of [reader, writer]) {
        await prisma.$disconnect();
        database.close();
      }
    },
  };
}
