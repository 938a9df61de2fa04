import { hashPassword, verifyPassword } from "better-auth/crypto";
import type { PasswordChange, Person, PersonCaller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import type { Store } from "../db/connection";
import type { Transaction } from "../db/write-queue";
import { newId } from "../hashing";
import { actorOf, appendEntry } from "../ledger/append-entry";
import { viewPerson } from "./view-person";

/** Where better-auth looks for a password. */
const providerId = "credential";

/** Null for a person who signs in only through the OIDC provider. */
export async function passwordHashOf({ prisma }: Store, userId: string): Promise<string | null> {
  return (await prisma.account.findFirst({ where: { userId, providerId } }))?.password ?? null;
}

export async function storePassword(tx: Transaction, userId: string, hash: string): Promise<void> {
  await tx.prisma.account.deleteMany({ where: { userId, providerId } });
  const account = { id: newId("acc"), userId, providerId, accountId: userId, password: hash };
  await tx.prisma.account.create({ data: { ...account, createdAt: tx.now, updatedAt: tx.now } });
}

function wrongPassword(): ParaafError {
  const detail = "The current password is wrong.";
  return new ParaafError("invalid_request", detail, { errors: [{ pointer: "/currentPassword", detail }] });
}

/** Gives its hash. */
export async function requirePassword(app: App, caller: PersonCaller, password: string): Promise<string> {
  const hash = await passwordHashOf(app.db, caller.id);
  if (hash === null) throw new ParaafError("conflict", "You sign in through the OIDC provider, and have no password.");
  if (!(await verifyPassword({ hash, password }))) throw wrongPassword();
  return hash;
}

/** Ends each of the person's sessions but the one that asks. */
export async function changePassword(
  app: App,
  caller: PersonCaller,
  sessionId: string,
  { currentPassword, newPassword }: PasswordChange,
): Promise<void> {
  const hash = await requirePassword(app, caller, currentPassword);
  const newHash = await hashPassword(newPassword);
  await app.transaction(async (tx) => {
    // Hashing is slow, and a reset that came in between must stand.
    if ((await passwordHashOf(tx, caller.id)) !== hash) throw wrongPassword();
    await storePassword(tx, caller.id, newHash);
    await tx.prisma.session.deleteMany({ where: { userId: caller.id, id: { not: sessionId } } });
    await appendEntry(tx, { kind: "password.changed", subject: caller.id, record: { actor: actorOf(caller) } });
  });
}

/** Ends all of the person's sessions. It also gives a password to a person who had none. */
export async function resetPassword(app: App, actor: Actor, email: string, password: string): Promise<Person> {
  const hash = await hashPassword(password);
  return app.transaction(async (tx) => {
    const row = await tx.prisma.user.findUnique({ where: { email } });
    if (!row) throw new ParaafError("not_found", `There is no person with the email ${email}.`);
    await storePassword(tx, row.id, hash);
    await tx.prisma.session.deleteMany({ where: { userId: row.id } });
    await appendEntry(tx, { kind: "password.reset", subject: row.id, record: { actor } });
    return viewPerson(row);
  });
}
