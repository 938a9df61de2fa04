import { resolve } from "node:path";
import type { Command } from "commander";
import type { Config } from "@/lib/server/config";
import type { Restored } from "@/lib/server/operations/restore";
import { counted } from "./audit/counted";
import { keyLine } from "./keys";
import { withApp } from "./with-app";

const ledgerEntries = (count: number): string => counted(count, "ledger entry", "ledger entries");

async function config(): Promise<Config> {
  return (await import("@/lib/server/config")).readConfig();
}

async function backUpTo(folder: string): Promise<void> {
  const { backUp } = await import("@/lib/server/operations/back-up");
  const entries = await backUp(await config(), resolve(folder));
  console.log(`Backed up and verified ${ledgerEntries(entries)}. ${folder} holds the keys too: keep it secret.`);
}

function announceAccess({ keys, people, isKeyFileOld }: Restored, areRevoked: boolean): void {
  const announce = (heading: string, lines: string[]): void => {
    if (lines.length > 0) console.log(["", heading, ...lines.map((line) => `  ${line}`)].join("\n"));
  };
  announce(
    areRevoked
      ? "These API keys are now revoked. Make new ones with `paraaf keys create`:"
      : "These API keys work again, also if they were revoked after the backup. Before you serve, run `paraaf keys revoke ID` for each that was:",
    keys.map(keyLine),
  );
  announce("These people can sign in with their password of that time, also if they were disabled since:", people);
  if (isKeyFileOld)
    console.log("\nThe key file is the backup's too. If a signing key was revoked since, revoke it again.");
}

async function restoreFrom(folder: string, options: { revokeKeys?: boolean }): Promise<void> {
  const { restore } = await import("@/lib/server/operations/restore");
  const restored = await restore(await config(), resolve(folder), options);
  const { entries, held } = restored;
  const waiting = ` ${counted(held, "open execution waits", "open executions wait")} for a person, as a call may have run since.`;
  console.log(`Restored ${ledgerEntries(entries)}.${held > 0 ? waiting : ""}`);
  announceAccess(restored, options.revokeKeys ?? false);
}

async function migrateTo(url: string): Promise<void> {
  const { migrateToPostgresql } = await import("@/lib/server/operations/migrate-to-postgresql");
  const settings = await config();
  const entries = await migrateToPostgresql(settings, url);
  console.log(
    `Moved and verified ${ledgerEntries(entries)}. Serve with DATABASE_URL set, and keep ${settings.keyFile}.`,
  );
}

async function rotate(): Promise<void> {
  const { COMMAND_LINE } = await import("@/lib/server/ledger/append-entry");
  const { rotateSigningKey } = await import("@/lib/server/signing/rotate-signing-key");
  console.log(
    `Key ${await withApp((app) => rotateSigningKey(app, COMMAND_LINE))} signs from now on; the older keys still verify.`,
  );
}

async function revoke(kids: string[]): Promise<void> {
  const { COMMAND_LINE } = await import("@/lib/server/ledger/append-entry");
  const { revokeSigningKey } = await import("@/lib/server/signing/revoke-signing-key");
  await withApp(async (app) => {
    for (const kid of kids) {
      const current = await revokeSigningKey(app, COMMAND_LINE, kid);
      console.log(`Key ${kid} is revoked, and key ${current} signs.`);
    }
  });
  console.log("Whoever keeps a copy of the public keys needs the output of `paraaf audit jwks` again.");
}

export function registerOperations(program: Command): void {
  program
    .command("backup <folder>")
    .description("copy the database and keys to a new folder, while serving")
    .action(backUpTo);
  program
    .command("restore <folder>")
    .description("fill a new database from a backup")
    .option("--revoke-keys", "revoke every API key in it, as some may have been revoked since")
    .action(restoreFrom);
  program
    .command("migrate-to <url>")
    .description("move a SQLite install to an empty PostgreSQL database")
    .action(migrateTo);
  program.command("rotate-signing-key").description("sign receipts and the ledger with a new key").action(rotate);
  program
    .command("revoke-signing-key <kid...>")
    .description("stop trusting a leaked signing key; `paraaf audit jwks` lists each kid")
    .action(revoke);
}
