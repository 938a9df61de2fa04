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
  const { email, role } = await withApp((app) => addPerson(app, COMMAND_LINE, details), "warn");
  console.log(`Added ${email} as ${role}.`);
}

async function reset(options: { email: string }): Promise<void> {
  const { newPersonSchema } = await import("@/lib/contract/access");
  const { COMMAND_LINE } = await import("@/lib/server/ledger/append-entry");
  const { resetPassword } = await import("@/lib/server/people/passwords");
  const { validate } = await import("@/lib/server/validate");

  const schema = newPersonSchema.pick({ email: true, password: true });
  const { email, password } = validate(schema, { ...options, password: await readPassword() }, "person");
  const { disabled } = await withApp((app) => resetPassword(app, COMMAND_LINE, email, password));
  console.log(`${email} has the new password, and ${disabled ? "is still disabled" : "is signed out everywhere"}.`);
}

export function registerUsers(program: Command): void {
  const users = program.command("users").description("manage the people who sign in");
  users
    .command("add")
    .description("add a person; the password is read from standard input")
    .requiredOption("--email <email>", "the address with which they sign in")
    .requiredOption("--role <role>", "operator, auditor or admin")
    .option("--name <name>", "shown in the console")
    .option("--group <group...>", "a group that they belong to; may be repeated")
    .action(add);
  users
    .command("reset-password")
    .description("set a password, read from standard input, and end that person's sessions")
    .requiredOption("--email <email>", "the address with which they sign in")
    .action(reset);
}
