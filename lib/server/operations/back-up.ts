import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import type { ClientConfig } from "pg";
import { KEY_FILE_NAME, type Config } from "../config";
import { copyToSqlite } from "../db/copy-database";
import { migrateDatabase, sqlitePath } from "../db/open-database";
import { clientConfigOf } from "../db/postgresql-address";
import { loadKeyFile, replaceKeyFile } from "../signing/key-file";
import { verifyCopy } from "./verify-copy";

/** A backup is a data folder: SQLite and the key file, whichever database it came from. */
export function backupConfig(config: Config, folder: string): Config {
  return { ...config, databaseUrl: null, dataDir: folder, keyFile: join(folder, KEY_FILE_NAME) };
}

/** A snapshot of one moment, which keeps no writer waiting. */
export function snapshotSqlite(from: string, to: string): void {
  const source = new Sqlite(from, { fileMustExist: true });
  try {
    source.pragma("synchronous = FULL");
    source.prepare("VACUUM INTO ?").run(to);
  } finally {
    source.close();
  }
}

async function snapshotPostgresql(address: ClientConfig, backup: Config): Promise<void> {
  await migrateDatabase(backup);
  const target = new Sqlite(sqlitePath(backup.dataDir));
  try {
    await copyToSqlite(address, target);
  } finally {
    target.close();
  }
}

/** Gives the number of ledger entries in the backup, once that has been verified. */
export async function backUp(config: Config, folder: string): Promise<number> {
  const source = sqlitePath(config.dataDir);
  if (!config.databaseUrl && !existsSync(source))
    throw new Error(`There is no database at ${source}. Set PARAAF_DATA_DIR or DATABASE_URL.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (readdirSync(folder).length > 0) throw new Error(`${folder} is not empty. Name a new folder for each backup.`);
  await migrateDatabase(config);

  const backup = backupConfig(config, folder);
  if (config.databaseUrl) await snapshotPostgresql(await clientConfigOf(config.databaseUrl, config), backup);
  else snapshotSqlite(source, sqlitePath(folder));
  // Copied last, so that it holds every key that signed anything in the snapshot.
  replaceKeyFile(backup.keyFile, loadKeyFile(config.keyFile, { mayCreate: false }));
  return verifyCopy(backup);
}
