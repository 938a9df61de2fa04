import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import Sqlite from "better-sqlite3";
import type { Key } from "@/lib/contract/access";
import { openApp } from "../app";
import type { Config } from "../config";
import { copyToPostgresql } from "../db/copy-database";
import { migrateDatabase, sqlitePath } from "../db/open-database";
import { clientConfigOf } from "../db/postgresql-address";
import { holdOpenExecutions } from "../executions/hold-open-executions";
import { listKeys } from "../keys/list-keys";
import { revokeKey } from "../keys/revoke-key";
import { appendEntry, COMMAND_LINE } from "../ledger/append-entry";
import { listPeople } from "../people/list-people";
import { loadKeyFile, mergeKeyFiles, replaceKeyFile, type KeyFile } from "../signing/key-file";
import { backupConfig, snapshotSqlite } from "./back-up";
import { verifyCopy } from "./verify-copy";

export interface Restored {
  entries: number;
  /** How many executions now wait for a person. */
  held: number;
  /** The API keys that worked when the backup was made. A backup cannot know which were revoked since. */
  keys: Key[];
  /** The addresses of those who could sign in then. */
  people: string[];
  /** Whether the key file is the backup's too, and so knows of no later revocation. */
  isKeyFileOld: boolean;
}

interface RestoreOptions {
  revokeKeys?: boolean;
}

/** A key file that is already there may have rotated or revoked a key since, so it goes before the backup's. */
function restoreKeys(backup: KeyFile, to: string): KeyFile {
  const present = existsSync(to) ? loadKeyFile(to, { mayCreate: false }) : undefined;
  if (present && present.secret !== backup.secret) {
    throw new Error(`${to} holds the keys of another install. Move it away, or set PARAAF_KEY_FILE to a new path.`);
  }
  const keys = mergeKeyFiles(present ?? backup, backup);
  if (!isDeepStrictEqual(keys, present)) replaceKeyFile(to, keys);
  return keys;
}

async function restoreRows(from: string, config: Config): Promise<void> {
  if (!config.databaseUrl) return snapshotSqlite(from, sqlitePath(config.dataDir));
  await migrateDatabase(config);
  const address = await clientConfigOf(config.databaseUrl, config);
  const source = new Sqlite(from);
  await copyToPostgresql(source, address).finally(() => source.close());
}

async function recordRestore(
  config: Config,
  entries: number,
  { revokeKeys }: RestoreOptions,
): Promise<Pick<Restored, "held" | "keys" | "people">> {
  const app = await openApp(config);
  try {
    const keys = (await listKeys(app)).filter(({ revokedAt }) => revokedAt === null);
    const people = (await listPeople(app.db)).filter(({ disabled }) => !disabled).map(({ email }) => email);
    const record = { actor: COMMAND_LINE, entries, keys: keys.map(({ id }) => id) };
    await app.transaction((tx) => appendEntry(tx, { kind: "backup.restored", subject: "ledger", record }));
    if (revokeKeys) for (const { id } of keys) await revokeKey(app, COMMAND_LINE, id);
    return { held: await holdOpenExecutions(app, COMMAND_LINE), keys, people };
  } finally {
    await app.close();
  }
}

/** Into the configured database, which must be new. Nothing is ever overwritten. */
export async function restore(config: Config, folder: string, options: RestoreOptions = {}): Promise<Restored> {
  const backup = backupConfig(config, folder);
  if (!existsSync(sqlitePath(folder))) throw new Error(`${folder} is not a folder that \`paraaf backup\` made.`);
  if (!config.databaseUrl && existsSync(sqlitePath(config.dataDir))) {
    throw new Error(
      `${config.dataDir} already holds a database. Move it away, or set PARAAF_DATA_DIR to a new folder.`,
    );
  }
  const entries = await verifyCopy(backup);
  const isKeyFileOld = !existsSync(config.keyFile);
  const backupKeys = loadKeyFile(backup.keyFile, { mayCreate: false });
  const [signingKey] = restoreKeys(backupKeys, config.keyFile).signingKeys;

  // The executions are held in a scratch copy first, so that a restore which dies halfway leaves none claimable.
  mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
  const scratch = mkdtempSync(join(config.dataDir, "restoring-"));
  try {
    snapshotSqlite(sqlitePath(folder), sqlitePath(scratch));
    // The key that signed the backup's head may have been revoked since. It is trusted once more, for this copy alone.
    const copy = backupConfig(config, scratch);
    const others = backupKeys.signingKeys.filter(({ kid }) => kid !== signingKey.kid);
    replaceKeyFile(copy.keyFile, { secret: backupKeys.secret, signingKeys: [signingKey, ...others] });
    const recorded = await recordRestore(copy, entries, options);
    await restoreRows(sqlitePath(scratch), config);
    return { entries, isKeyFileOld, ...recorded };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
