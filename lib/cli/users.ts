import type { Command } from "commander";
import { readPassword } from "./read-password";
import { withApp } from "./with-app";

interface AddOptions {
  email: string;
  role: string;
  name?: string;
  group?: string[];
}

async function add({ group: groups, ...options }: AddOptions): Promise<void> {
  const { newPersonSchema } = await import("@/lib/contract/access");
  const { COMMAND_LINE } = await import("@/lib/server/ledger/append-entry");
  const { addPerson } = await import("@/lib/server/people/add-person");
  const { validate } = await import("@/lib/server/validate");

  const details = validate(newPersonSchema, { ...options, groups, password: await readPassword() }, "person");
  const { email, role } = await withApp((app) => addPerson(app, COMMAND_LINE, details));
  console.log(`Added ${email} as ${role}.`);
}

export function registerUsers(program: Command): void {
  const users = program.command("users").description("manage the people who sign in");
  users
    .command("add")
    .description("add a person; the password is read from standard input")
    .requiredOption("--email <email>")
    .requiredOption("--role <role>", "operator, auditor or admin")
    .option("--name <name>")
    .option("--group <group...>", "a group that they belong to; may be repeated")
    .action(add);
}
