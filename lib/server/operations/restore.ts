import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { openApp } from "../app";
import type { Config } from "../config";
import { copyToPostgresql } from "../db/copy-database";
import { migrateDatabase, sqlitePath } from "../db/open-database";
import { clientConfigOf } from "../db/postgresql-address";
import { holdOpenExecutions } from "../executions/hold-open-executions";
import { appendEntry, COMMAND_LINE } from "../ledger/append-entry";
import { loadKeyFile, replaceKeyFile } from "../signing/key-file";
import { backupConfig, snapshotSqlite } from "./back-up";
import { verifyCopy } from "./verify-copy";

/** A key file that is already there may have been rotated since, so it is kept. */
function restoreKeys(from: string, to: string): void {
  const keys = loadKeyFile(from, { mayCreate: false });
  if (!existsSync(to)) return replaceKeyFile(to, keys);
  if (loadKeyFile(to, { mayCreate: false }).secret !== keys.secret) {
    throw new Error(`${to} holds the keys of another install. Move it away, or set PARAAF_KEY_FILE to a new path.`);
  }
}

async function restoreRows(from: string, config: Config): Promise<void> {
  if (!config.databaseUrl) return snapshotSqlite(from, sqlitePath(config.dataDir));
  await migrateDatabase(config);
  const address = await clientConfigOf(config.databaseUrl, config);
  const source = new Sqlite(from);
  await copyToPostgresql(source, address).finally(() => source.close());
}

/** Gives how many executions now wait for a person. */
async function recordRestore(config: Config, entries: number): Promise<number> {
  const app = await openApp(config);
  try {
    const record = { actor: COMMAND_LINE, entries };
    await app.transaction((tx) => appendEntry(tx, { kind: "backup.restored", subject: "ledger", record }));
    return await holdOpenExecutions(app, COMMAND_LINE);
  } finally {
    await app.close();
  }
}

/** Into the configured database, which must be new. Nothing is ever overwritten. */
export async function restore(config: Config, folder: string): Promise<{ entries: number; held: number }> {
  const backup = backupConfig(config, folder);
  if (!existsSync(sqlitePath(folder))) throw new Error(`${folder} is not a folder that \`paraaf backup\` made.`);
  if (!config.databaseUrl && existsSync(sqlitePath(config.dataDir))) {
    throw new Error(
      `${config.dataDir} already holds a database. Move it away, or set PARAAF_DATA_DIR to a new folder.`,
    );
  }
  const entries = await verifyCopy(backup);
  restoreKeys(backup.keyFile, config.keyFile);

  // The executions are held in a scratch copy first, so that a restore which dies halfway leaves none claimable.
  mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
  const scratch = mkdtempSync(join(config.dataDir, "restoring-"));
  try {
    snapshotSqlite(sqlitePath(folder), sqlitePath(scratch));
    const held = await recordRestore({ ...config, databaseUrl: null, dataDir: scratch }, entries);
    await restoreRows(sqlitePath(scratch), config);
    return { entries, held };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
