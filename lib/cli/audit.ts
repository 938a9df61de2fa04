import { Option, type Command } from "commander";
import type { EraseOptions } from "./audit/erase";
import type { VerifyOptions } from "./audit/verify";
import { withApp } from "./with-app";

async function printCheckpoint(): Promise<void> {
  const { readCheckpoint } = await import("@/lib/server/ledger/read-checkpoint");
  console.log(JSON.stringify(await withApp(readCheckpoint)));
}

async function printKeys(): Promise<void> {
  console.log(JSON.stringify(await withApp(async (app) => app.signer.jwks)));
}

export function registerAudit(program: Command): void {
  const audit = program.command("audit").description("verify, export, rebuild or erase from the ledger");
  audit
    .command("verify")
    .description("check the chain, each record, the signed head and the tables; or a bundle, with no database")
    .argument("[file]", "a bundle from `audit export`; - reads stdin")
    .option("--jwks <file>", "the public keys that must have signed the bundle")
    .option("--since <checkpoint>", "a file from `audit checkpoint`, which must still be part of the chain")
    .action(async (file: string | undefined, options: VerifyOptions) => {
      process.exitCode = await (await import("./audit/verify")).verify(file, options);
    });
  audit
    .command("rebuild")
    .description("make the search tags and the reports' counters again from the ledger")
    .action(async () => {
      process.exitCode = await (await import("./audit/rebuild")).rebuild();
    });
  audit
    .command("export")
    .description("write the ledger as a bundle")
    .argument("[file]", "a new file; left out, standard output")
    .action(async (file?: string) => (await import("./audit/export")).writeBundle(file));
  audit.command("checkpoint").description("print the signed head, to keep elsewhere").action(printCheckpoint);
  audit.command("jwks").description("print the public keys that bundles are checked with").action(printKeys);
  audit
    .command("erase")
    .description("remove content for good, and leave a chain that verifies")
    .addOption(
      new Option("--user <name>", "this user's executions and presets").conflicts(["conversation", "olderThan"]),
    )
    .addOption(new Option("--conversation <id>", "this conversation's executions").conflicts("olderThan"))
    .addOption(new Option("--agent <name>", "with --conversation: only this agent's").conflicts(["user", "olderThan"]))
    .option("--older-than <age>", "executions that have not changed for this long, such as 90d; s, m, h or d")
    .option("--yes", "do it; without this, it only says what would go")
    .option("--no-rebuild", "do not rewrite the SQLite file afterwards, which holds up a running server")
    .action(async (options: EraseOptions) => (await import("./audit/erase")).erase(options));
}
