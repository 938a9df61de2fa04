import { join } from "node:path";
import type { Config } from "../config";
import type { Connection } from "./connection";

export function sqlitePath(dataDir: string): string {
  return join(dataDir, "paraaf.db");
}

/** Migrates, then connects. */
export async function openDatabase(config: Config): Promise<Connection> {
  if (config.databaseUrl) return (await import("./open-postgresql")).openPostgresql(config.databaseUrl, config);
  return (await import("./open-sqlite")).openSqlite(sqlitePath(config.dataDir));
}

export async function migrateDatabase(config: Config): Promise<void> {
  await (await openDatabase(config)).close();
}
