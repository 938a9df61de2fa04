import { hashPassword } from "better-auth/crypto";
import type { NewPerson, Person } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { newId } from "../hashing";
import { appendEntry } from "../ledger/append-entry";
import { invalidAt } from "../validate";
import { storePassword } from "./passwords";
import { storedGroups, viewPerson } from "./view-person";

export async function storePerson(
  tx: Transaction,
  actor: Actor,
  details: Omit<NewPerson, "password"> & { emailVerified?: boolean },
  passwordHash?: string,
): Promise<Person> {
  const { email, name = email, role, groups, emailVerified = true } = details;
  if (await tx.prisma.user.findUnique({ where: { email } })) {
    const detail = `There is already a person with the email ${email}.`;
    throw new ParaafError("conflict", detail, { errors: [{ pointer: "/email", detail }] });
  }
  const id = newId("per");
  const times = { createdAt: tx.now, updatedAt: tx.now };
  const data = { id, email, name, role, groups: storedGroups(groups), emailVerified, disabled: false, ...times };
  const person = viewPerson(await tx.prisma.user.create({ data }));
  if (passwordHash !== undefined) await storePassword(tx, id, passwordHash);
  await appendEntry(tx, { kind: "person.added", subject: id, record: { actor, person } });
  return person;
}

export async function addPerson(app: App, actor: Actor, { password, ...details }: NewPerson): Promise<Person> {
  if (password === undefined && !app.config.oidc) {
    throw invalidAt("/password", "A person needs a password, as no OIDC provider is set up.");
  }
  const passwordHash = password && (await hashPassword(password));
  return app.transaction((tx) => storePerson(tx, actor, details, passwordHash));
}
