import type { Person, PersonChange } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { appendEntry } from "../ledger/append-entry";
import { storedGroups, viewPerson } from "./view-person";

/** People are disabled, never deleted: their approvals keep a name. */
export async function storePersonChange(
  tx: Transaction,
  actor: Actor,
  id: string,
  { groups, ...change }: PersonChange,
): Promise<Person> {
  const before = await tx.prisma.user.findUnique({ where: { id } });
  if (!before) throw new ParaafError("not_found", `There is no person ${id}.`);
  const data = { ...change, groups: groups && storedGroups(groups), updatedAt: tx.now };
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
