import type { Command } from "commander";
import type { Key } from "@/lib/contract/access";
import { withApp } from "./with-app";

export function keyLine({ id, name, role, hint, revokedAt }: Key): string {
  return `${id}  ${hint}…  ${name} (${role}${revokedAt === null ? "" : ", revoked"})`;
}

async function create(options: { role: string; name: string }): Promise<void> {
  const { newKeySchema } = await import("@/lib/contract/access");
  const { createKey } = await import("@/lib/server/keys/create-key");
  const { COMMAND_LINE } = await import("@/lib/server/ledger/append-entry");
  const { validate } = await import("@/lib/server/validate");

  const details = validate(newKeySchema, options, "key");
  console.log((await withApp((app) => createKey(app, COMMAND_LINE, details), "warn")).key);
}

async function list(): Promise<void> {
  const { listKeys } = await import("@/lib/server/keys/list-keys");
  for (const key of await withApp(listKeys)) console.log(keyLine(key));
}

async function revoke(ids: string[]): Promise<void> {
  const { revokeKey } = await import("@/lib/server/keys/revoke-key");
  const { COMMAND_LINE } = await import("@/lib/server/ledger/append-entry");
  await withApp(async (app) => {
    for (const id of ids) console.log(keyLine(await revokeKey(app, COMMAND_LINE, id)));
  });
}

export function registerKeys(program: Command): void {
  const keys = program.command("keys").description("manage API keys");
  keys
    .command("create")
    .description("make a key and print it; it is never shown again")
    .requiredOption("--role <role>", "agent, auditor or admin")
    .requiredOption("--name <name>", "for an agent key, the agent's name")
    .action(create);
  keys.command("list").description("print each key's id, first characters, name and role").action(list);
  keys.command("revoke <id...>").description("stop keys from working, at once and for good").action(revoke);
}
