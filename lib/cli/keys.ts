import type { Command } from "commander";
import { withApp } from "./with-app";

async function create(options: { role: string; name: string }): Promise<void> {
  const { newKeySchema } = await import("@/lib/contract/access");
  const { createKey } = await import("@/lib/server/keys/create-key");
  const { COMMAND_LINE } = await import("@/lib/server/ledger/append-entry");
  const { validate } = await import("@/lib/server/validate");

  const details = validate(newKeySchema, options, "key");
  console.log((await withApp((app) => createKey(app, COMMAND_LINE, details), "warn")).key);
}

export function registerKeys(program: Command): void {
  const keys = program.command("keys").description("manage API keys");
  keys
    .command("create")
    .description("make a key and print it; it is never shown again")
    .requiredOption("--role <role>", "agent, auditor or admin")
    .requiredOption("--name <name>", "for an agent key, the agent's name")
    .action(create);
}
