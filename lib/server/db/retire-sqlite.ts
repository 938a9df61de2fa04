import type { Database } from "better-sqlite3";

const TRIGGER = "moved_to_postgresql";

/**
 * Two live copies of one ledger would let a call be claimed twice. Every transaction starts by updating the head,
 * so this stops them all, those of a server that is still running too.
 */
export function retire(database: Database): void {
  database.exec(`CREATE TRIGGER ${TRIGGER} BEFORE UPDATE ON "LedgerHead" BEGIN SELECT RAISE(ABORT, 'moved'); END`);
}

export function refuseIfRetired(database: Database): void {
  if (!database.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").get(TRIGGER)) return;
  throw new Error(`${database.name} was moved to PostgreSQL. Set DATABASE_URL to serve from there.`);
}
