import { existsSync } from "node:fs";
import type { App } from "@/lib/server/app";

/** What to do where there is no SQLite database yet. Mostly that means that the command is run in the wrong folder. */
type IfMissing = "refuse" | "warn" | "create";

const WHERE = "Run this in the folder where the server runs, or set PARAAF_DATA_DIR or DATABASE_URL.";

/** Opens the database, migrating it first, for the length of one command. Loaded late, so other commands start fast. */
export async function withApp<Result>(
  work: (app: App) => Promise<Result>,
  ifMissing: IfMissing = "refuse",
): Promise<Result> {
  const [{ openApp }, { readConfig }, { sqlitePath }] = await Promise.all([
    import("@/lib/server/app"),
    import("@/lib/server/config"),
    import("@/lib/server/db/open-database"),
  ]);
  const config = readConfig();
  if (!config.databaseUrl && !existsSync(sqlitePath(config.dataDir))) {
    if (ifMissing === "refuse") throw new Error(`There is no database in ${config.dataDir}. ${WHERE}`);
    if (ifMissing === "warn") console.error(`paraaf: Making a new database in ${config.dataDir}. Not meant? ${WHERE}`);
  }
  const app = await openApp(config);
  try {
    return await work(app);
  } finally {
    await app.close();
  }
}
