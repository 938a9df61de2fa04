import { groupNames, GROUPS_A_PERSON, lookalikeOf, type Person, type PersonChange } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { appendEntry } from "../ledger/append-entry";
import { invalidAt } from "../validate";
import { listGroups } from "./list-groups";
import { storedGroups, viewPerson } from "./view-person";

async function requireNoLookalike(tx: Transaction, joined: readonly string[]): Promise<void> {
  const names = groupNames(await listGroups(tx));
  for (const name of joined.filter((each) => !names.includes(each))) {
    const other = lookalikeOf(name, [...names, ...joined]);
    if (other) throw invalidAt("/join", `There is already a group ${other}. Use that, or choose another name.`);
  }
}

/** People are disabled, never deleted: their approvals keep a name. */
export async function storePersonChange(
  tx: Transaction,
  actor: Actor,
  id: string,
  { groups: replaced, join = [], leave = [], ...change }: PersonChange & { emailVerified?: true },
): Promise<Person> {
  const before = await tx.prisma.user.findUnique({ where: { id } });
  if (!before) throw new ParaafError("not_found", `There is no person ${id}.`);
  if (join.length > 0) await requireNoLookalike(tx, join);
  const groups = [...(replaced ?? viewPerson(before).groups), ...join].filter((group) => !leave.includes(group));
  if (join.length > 0 && new Set(groups).size > GROUPS_A_PERSON) {
    throw invalidAt("/join", `A person can be in at most ${GROUPS_A_PERSON} groups.`);
  }
  const data = { ...change, groups: storedGroups(groups), updatedAt: tx.now };
  const person = viewPerson(await tx.prisma.user.update({ where: { id }, data }));
  if (before.role === "admin" && (await tx.prisma.user.count({ where: { role: "admin", disabled: false } })) === 0) {
    throw new ParaafError("conflict", `${person.email} is the last admin. Make someone else an admin first.`);
  }
  if (person.disabled) await tx.prisma.session.deleteMany({ where: { userId: id } });
  await appendEntry(tx, { kind: "person.changed", subject: id, record: { actor, person } });
  return person;
}

export function changePerson(app: App, actor: Actor, id: string, change: PersonChange): Promise<Person> {
  return app.transaction((tx) => storePersonChange(tx, actor, id, change));
}
