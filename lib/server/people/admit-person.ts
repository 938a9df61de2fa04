import type { Person, PersonRole, SignInRefusal } from "@/lib/contract/access";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import type { Identity } from "../auth/read-claims";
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
type Entitled = Identity & { role: PersonRole };

async function link(tx: Transaction, person: Person, accountId: string): Promise<Person> {
  const account = { userId: person.id, providerId: OIDC_PROVIDER, accountId };
  await tx.prisma.account.create({ data: { id: newId("acc"), ...account, createdAt: tx.now, updatedAt: tx.now } });
  await appendEntry(tx, { kind: "person.linked", subject: person.id, record: { actor: PROVIDER, person, accountId } });
  return person;
}

/** The email is never refreshed: approvals are counted by it, so a new one would let one person approve twice. */
async function refresh(tx: Transaction, row: UserRow, { name = row.name, role, groups }: Entitled): Promise<Admission> {
  if (row.disabled) return "disabled";
  if (row.role === "admin" && role !== "admin") {
    if ((await tx.prisma.user.count({ where: { role: "admin", disabled: false } })) === 1) return "last_admin";
  }
  const isSame = name === row.name && role === row.role && (!groups || storedGroups(groups) === row.groups);
  return isSame ? viewPerson(row) : storePersonChange(tx, PROVIDER, row.id, { name, role, groups });
}

async function admitFirstTime(tx: Transaction, issuer: string, identity: Entitled): Promise<Admission> {
  const { accountId, email, emailVerified, name, role, groups = [] } = identity;
  if (email === null) return "no_email";
  if (emailVerified === false) return "unverified_email";
  const row = await tx.prisma.user.findUnique({ where: { email }, include: { accounts: true } });
  if (!row) return link(tx, await storePerson(tx, PROVIDER, { email, name, role, groups }), accountId);

  if (!emailVerified) return "unverified_email";
  // A provider may hand a former colleague's address to someone new.
  if (row.accounts.some((account) => account.accountId.startsWith(`${issuer} `))) return "email_taken";
  const admission = await refresh(tx, row, identity);
  return typeof admission === "string" ? admission : link(tx, admission, accountId);
}

/** Makes or updates the person whom the OIDC provider vouches for, or says why they stay out. */
export function admitPerson(app: App, issuer: string, { role, ...identity }: Identity): Promise<Admission> {
  return app.transaction(async (tx) => {
    const where = { providerId: OIDC_PROVIDER, accountId: identity.accountId };
    const known = (await tx.prisma.account.findFirst({ where, include: { user: true } }))?.user;
    const entitled = role && { ...identity, role };
    if (!known) return entitled ? admitFirstTime(tx, issuer, entitled) : "no_role";

    const admission = entitled ? await refresh(tx, known, entitled) : "no_role";
    if (typeof admission === "string") await tx.prisma.session.deleteMany({ where: { userId: known.id } });
    return admission;
  });
}
