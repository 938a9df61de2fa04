import type { Person, SignInRefusal } from "@/lib/contract/access";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import { CONSOLE_ROLE, type MappedRole } from "../auth/oidc-settings";
import type { Identity } from "../auth/read-claims";
import type { Store } from "../db/connection";
import type { UserRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { newId } from "../hashing";
import { appendEntry } from "../ledger/append-entry";
import { storePerson } from "./add-person";
import { storePersonChange } from "./change-person";
import { storedGroups, viewPerson } from "./view-person";

export const OIDC_PROVIDER = "oidc";
const PROVIDER: Actor = { type: "system", name: OIDC_PROVIDER };

type Admission = Person | SignInRefusal;
type Entitled = Identity & { role: MappedRole };

async function link(tx: Transaction, person: Person, accountId: string): Promise<Person> {
  const account = { userId: person.id, providerId: OIDC_PROVIDER, accountId };
  await tx.prisma.account.create({ data: { id: newId("acc"), ...account, createdAt: tx.now, updatedAt: tx.now } });
  await appendEntry(tx, { kind: "person.linked", subject: person.id, record: { actor: PROVIDER, person, accountId } });
  return person;
}

/** The email is never refreshed: approvals are counted by it, so a new one would let one person approve twice. */
async function refresh(tx: Transaction, row: UserRow, identity: Entitled): Promise<Admission> {
  const { name = row.name, groups } = identity;
  const role = identity.role === CONSOLE_ROLE ? viewPerson(row).role : identity.role;
  if (row.disabled) return "disabled";
  if (row.role === "admin" && role !== "admin") {
    if ((await tx.prisma.user.count({ where: { role: "admin", disabled: false } })) === 1) return "last_admin";
  }
  const isNowVerified = !row.emailVerified && identity.emailVerified === true && identity.email === row.email;
  const isSame = name === row.name && role === row.role && (!groups || storedGroups(groups) === row.groups);
  if (isSame && !isNowVerified) return viewPerson(row);
  return storePersonChange(tx, PROVIDER, row.id, { name, role, groups, emailVerified: isNowVerified || undefined });
}

export async function isLinked({ prisma }: Store, issuer: string, userId: string): Promise<boolean> {
  const accounts = await prisma.account.findMany({ where: { userId, providerId: OIDC_PROVIDER } });
  return accounts.some(({ accountId }) => accountId.startsWith(`${issuer} `));
}

/** `isOwner`: whoever signs in has just given the password of the person with this address. */
async function admitFirstTime(
  tx: Transaction,
  issuer: string,
  identity: Entitled,
  isOwner: boolean,
): Promise<Admission> {
  const { accountId, email, emailVerified, name, role, groups = [] } = identity;
  if (email === null) return "no_email";
  const row = await tx.prisma.user.findUnique({ where: { email } });
  if (!row) {
    if (role === CONSOLE_ROLE) return "no_role";
    if (emailVerified === false) return "unverified_email";
    const details = { email, name, role, groups, emailVerified: emailVerified === true };
    return link(tx, await storePerson(tx, PROVIDER, details), accountId);
  }

  if (!emailVerified && !isOwner) return "unverified_email";
  // A provider may hand a former colleague's address to someone new.
  if (await isLinked(tx, issuer, row.id)) return "email_taken";
  const admission = await refresh(tx, row, identity);
  return typeof admission === "string" ? admission : link(tx, admission, accountId);
}

/**
 * Makes or updates the person whom the OIDC provider vouches for, or says why they stay out. `connecting` is the
 * session of a person who gave their password in order to connect their own account.
 */
export function admitPerson(app: App, issuer: string, identity: Identity, connecting?: string): Promise<Admission> {
  const { role, doubt, accountId, email } = identity;
  return app.transaction(async (tx) => {
    const where = { providerId: OIDC_PROVIDER, accountId };
    const known = (await tx.prisma.account.findFirst({ where, include: { user: true } }))?.user;
    if (connecting !== undefined) {
      const session = await tx.prisma.session.findUnique({ where: { id: connecting }, include: { user: true } });
      if (!session) return "expired";
      if ((known?.email ?? email) !== session.user.email) return "other_email";
    }
    if (doubt) return doubt;
    const entitled = role && { ...identity, role };
    if (!known) return entitled ? admitFirstTime(tx, issuer, entitled, connecting !== undefined) : "no_role";

    const admission = entitled ? await refresh(tx, known, entitled) : "no_role";
    if (typeof admission === "string") await tx.prisma.session.deleteMany({ where: { userId: known.id } });
    return admission;
  });
}
