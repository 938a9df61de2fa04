import type { App } from "@/lib/server/app";

/** Opens the database, migrating it first, for the length of one command. Loaded late, so other commands start fast. */
export async function withApp<Result>(work: (app: App) => Promise<Result>): Promise<Result> {
  const [{ openApp }, { readConfig }] = await Promise.all([import("@/lib/server/app"), import("@/lib/server/config")]);
  const app = await openApp(readConfig());
  try {
    return await work(app);
  } finally {
    await app.close();
  }
}
