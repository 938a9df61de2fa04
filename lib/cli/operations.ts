import { resolve } from "node:path";
import type { Command } from "commander";
import type { Config } from "@/lib/server/config";
import { counted } from "./audit/counted";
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

async function restoreFrom(folder: string): Promise<void> {
  const { restore } = await import("@/lib/server/operations/restore");
  const { entries, held } = await restore(await config(), resolve(folder));
  const waiting = ` ${counted(held, "open execution waits", "open executions wait")} for a person, as a call may have run since.`;
  console.log(`Restored ${ledgerEntries(entries)}.${held > 0 ? waiting : ""}`);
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

export function registerOperations(program: Command): void {
  program
    .command("backup <folder>")
    .description("copy the database and keys to a new folder, while serving")
    .action(backUpTo);
  program.command("restore <folder>").description("fill a new database from a backup").action(restoreFrom);
  program
    .command("migrate-to <url>")
    .description("move a SQLite install to an empty PostgreSQL database")
    .action(migrateTo);
  program.command("rotate-signing-key").description("sign receipts and the ledger with a new key").action(rotate);
}
