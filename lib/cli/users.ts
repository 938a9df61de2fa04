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
  const { groupNames, lookalikeOf, newPersonSchema } = await import("@/lib/contract/access");
  const { COMMAND_LINE } = await import("@/lib/server/ledger/append-entry");
  const { addPerson } = await import("@/lib/server/people/add-person");
  const { listGroups } = await import("@/lib/server/people/list-groups");
  const { validate } = await import("@/lib/server/validate");

  const details = validate(newPersonSchema, { ...options, groups, password: await readPassword() }, "person");
  await withApp(async (app) => {
    const { email, role } = await addPerson(app, COMMAND_LINE, details);
    console.log(`Added ${email} as ${role}.`);
    const names = groupNames(await listGroups(app.db));
    for (const group of details.groups) {
      const other = lookalikeOf(group, names);
      if (other) console.error(`paraaf: ${group} and ${other} are two groups. A rule for one is not for the other.`);
    }
  }, "warn");
}

async function reset(options: { email: string }): Promise<void> {
  const { newPersonSchema } = await import("@/lib/contract/access");
  const { COMMAND_LINE } = await import("@/lib/server/ledger/append-entry");
  const { resetPassword } = await import("@/lib/server/people/passwords");
  const { validate } = await import("@/lib/server/validate");

  const schema = newPersonSchema.pick({ email: true, password: true }).required();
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
