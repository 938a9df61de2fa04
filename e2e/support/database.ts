import { randomBytes } from "node:crypto";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import pg from "pg";
import type { Environment } from "./process";

async function onPostgresql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** Settings for an empty database: a new one in the cluster that PARAAF_TEST_POSTGRESQL names, or else SQLite. */
export async function newDatabase(cluster = process.env.PARAAF_TEST_POSTGRESQL): Promise<Environment> {
  if (!cluster) return {};
  const name = `paraaf_${randomBytes(6).toString("hex")}`;
  await onPostgresql(cluster, `CREATE DATABASE ${name}`);
  return { DATABASE_URL: new URL(`/${name}`, cluster).href };
}

/** Runs one statement straight on the database, behind Paraaf's back. */
export async function runSql(env: Environment, text: string) {
  if (env.DATABASE_URL) return onPostgresql(env.DATABASE_URL, text);
  const database = new Sqlite(join(env.PARAAF_DATA_DIR!, "paraaf.db"));
  try {
    const statement = database.prepare(text);
    if (statement.reader) return statement.all();
    statement.run();
    return [];
  } finally {
    database.close();
  }
}
