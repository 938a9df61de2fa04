import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";
import type { Config } from "../config";
import { copyToPostgresql } from "../db/copy-database";
import { migrateDatabase, sqlitePath } from "../db/open-database";
import { clientConfigOf } from "../db/postgresql-address";
import { retire } from "../db/retire-sqlite";
import { verifyCopy } from "./verify-copy";

/** Gives the number of ledger entries. Unless the copy verifies, the SQLite install stays as it was. */
export async function migrateToPostgresql(config: Config, databaseUrl: string): Promise<number> {
  const path = sqlitePath(config.dataDir);
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) throw new Error("Expected a postgresql:// address.");
  if (!existsSync(path))
    throw new Error(`There is no SQLite database at ${path}. Set PARAAF_DATA_DIR to the install's folder.`);
  await migrateDatabase({ ...config, databaseUrl: null });
  await migrateDatabase({ ...config, databaseUrl });

  const sqlite = new Sqlite(path, { timeout: 30_000 });
  try {
    // The write lock is held throughout, so nothing is acknowledged here that the copy lacks.
    sqlite.exec("PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
    await copyToPostgresql(sqlite, await clientConfigOf(databaseUrl, config));
    const entries = await verifyCopy({ ...config, databaseUrl });
    retire(sqlite);
    sqlite.exec("COMMIT");
    return entries;
  } finally {
    sqlite.close();
  }
}
