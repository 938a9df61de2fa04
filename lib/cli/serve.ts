import { once } from "node:events";
import type { Command } from "commander";
import type { App } from "@/lib/server/app";
import { withApp } from "./with-app";

interface ServeOptions {
  apiOnly?: boolean;
  dev?: boolean;
}

const SETTINGS = `
Settings are environment variables. These are the main ones:
  HOST, PORT       where it listens (default: 127.0.0.1, 3000)
  PARAAF_URL       the address that people open, behind a proxy
  PARAAF_DATA_DIR  the folder of the database and keys (default: .paraaf)
  DATABASE_URL     a postgresql:// address, in place of SQLite`;

async function serve(app: App, { apiOnly, dev }: ServeOptions): Promise<void> {
  const { routes } = await import("@/.generated/routes");
  const { startServer } = await import("@/lib/server/http/start-server");
  const { startChores } = await import("@/lib/server/chores");
  const { firstAdminLink, needsFirstAdmin } = await import("@/lib/server/people/first-admin");
  const { misgivingsAbout } = await import("@/lib/server/auth/oidc-settings");

  for (const misgiving of app.config.oidc ? misgivingsAbout(app.config.oidc) : []) console.warn(misgiving);
  const stopServer = await startServer(app, { routes, pages: apiOnly ? "none" : dev ? "dev" : "built" });
  const stopChores = startChores(app);
  const stopping = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const invitation = `\nCreate the first admin with this one-time link:\n\n  ${firstAdminLink(app)}\n`;
  console.log(`Paraaf is at ${app.config.url}${(await needsFirstAdmin(app.db)) ? invitation : ""}`);

  await stopping;
  await Promise.all([stopServer(), stopChores()]);
}

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("serve the API and the console, as one process")
    .option("--api-only", "leave the console out; PARAAF_API_ONLY=1 does the same", process.env.PARAAF_API_ONLY === "1")
    .option("--dev", "reload the console's pages when their source changes")
    .addHelpText("after", SETTINGS)
    .action(async (options: ServeOptions) => {
      await withApp((app) => serve(app, options), "create");
      // Next keeps timers of its own.
      process.exit(0);
    });
}
