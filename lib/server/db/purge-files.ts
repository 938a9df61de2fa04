import Sqlite from "better-sqlite3";

const BUSY_MILLISECONDS = 30_000;

/**
 * SQLite zeroes what is deleted, but old copies stay in its write-ahead log, and in the slack of pages that were
 * split. `rebuild` rewrites the whole file to be rid of the latter, and holds up writers while it does.
 */
export function purgeSqliteFiles(path: string, { rebuild }: { rebuild: boolean }): void {
  const database = new Sqlite(path, { timeout: BUSY_MILLISECONDS, fileMustExist: true });
  try {
    database.pragma("synchronous = FULL");
    if (rebuild) database.exec("VACUUM");
    if (database.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) !== 0) {
      throw new Error("The content is erased, but a reader keeps old copies in SQLite's log. Run the command again.");
    }
  } finally {
    database.close();
  }
}
