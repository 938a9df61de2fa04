import type { Store } from "../db/connection";
import { viewPerson } from "../people/view-person";
import { canAct, parseWaitingFor } from "../queue/waiting-for";
import { MAIL } from "./channels/mail-server";
import type { Receiver } from "./outbox";

/** The groups from which an approval is still wanted. `waitingFor` is an execution's column. */
export function groupsAwaited(waitingFor: string | null): string[] {
  return waitingFor === null ? [] : parseWaitingFor(waitingFor).seats.flatMap(({ group }) => group ?? []);
}

/**
 * The members of `groups` who can act on the execution; failing those, whoever else can. If nobody can, as when a rule
 * names an empty group, all reviewers hear of it, so that it does not expire unseen.
 */
export async function mailReceivers({ prisma }: Store, waitingFor: string, groups: string[]): Promise<Receiver[]> {
  const rows = await prisma.user.findMany({ where: { disabled: false, role: { in: ["operator", "admin"] } } });
  const reviewers = rows.map(viewPerson);
  const waiting = parseWaitingFor(waitingFor);
  const able = reviewers.filter((person) => canAct(waiting, { ...person, name: person.email }));
  const members = able.filter((person) => person.groups.some((group) => groups.includes(group)));
  const concerned = [members, able].find((people) => people.length > 0) ?? reviewers;
  return concerned.map(({ email }) => ({ channelId: MAIL, recipient: email }));
}
