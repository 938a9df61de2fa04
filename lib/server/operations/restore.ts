import { existsSync, mkdirSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { openApp } from "../app";
import type { Config } from "../config";
import { copyToPostgresql } from "../db/copy-database";
import { migrateDatabase, sqlitePath } from "../db/open-database";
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
  if (!config.databaseUrl) {
    mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
    return snapshotSqlite(from, sqlitePath(config.dataDir));
  }
  await migrateDatabase(config);
  const source = new Sqlite(from);
  await copyToPostgresql(source, config.databaseUrl).finally(() => source.close());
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
  await restoreRows(sqlitePath(folder), config);

  const app = await openApp(config);
  try {
    const record = { actor: COMMAND_LINE, entries };
    await app.transaction((tx) => appendEntry(tx, { kind: "backup.restored", subject: "ledger", record }));
    return { entries, held: await holdOpenExecutions(app, COMMAND_LINE) };
  } finally {
    await app.close();
  }
}
