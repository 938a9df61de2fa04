import Sqlite, { type Database } from "better-sqlite3";
import { ParaafError } from "@/lib/contract/errors";
import type { Sql } from "./connection";

const TRIGGER = "moved_to_postgresql";
const FIND_TRIGGER = `SELECT 1 FROM sqlite_schema WHERE name = '${TRIGGER}'`;
const MOVED = "was moved to PostgreSQL. Set DATABASE_URL to serve from there.";

/**
 * Two live copies of one ledger would let a call be claimed twice. Every transaction starts by updating the head,
 * so this stops them all, those of a server that is still running too.
 */
export function retire(database: Database): void {
  database.exec(`CREATE TRIGGER ${TRIGGER} BEFORE UPDATE ON "LedgerHead" BEGIN SELECT RAISE(ABORT, 'moved'); END`);
}

export function refuseIfRetired(database: Database): void {
  if (database.prepare(FIND_TRIGGER).get()) throw new Error(`${database.name} ${MOVED}`);
}

/** For a server that was already running when its database was retired. */
export async function requireNotRetired(sql: Sql): Promise<void> {
  if ((await sql.all(FIND_TRIGGER)).length === 0) return;
  throw new ParaafError("unavailable", `This server's database ${MOVED}`, { retryAfterSeconds: 1 });
}

export function isRefusalByTrigger(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code === "SQLITE_CONSTRAINT_TRIGGER";
}
