import type { Person } from "@/lib/contract/access";
import type { Store } from "../db/connection";
import type { WholeExecution } from "../executions/stored";
import { viewPerson } from "../people/view-person";
import { canAct, parseWaitingFor } from "../queue/waiting-for";
import { audienceOf, EVERY_OPERATOR } from "../teams/audience";
import { MAIL } from "./channels/mail-server";
import type { Receiver } from "./outbox";

/**
 * Of the reviewers who see a pending execution: the members of `groups` who can act on it; failing those, its team, or
 * whoever else can. If nobody can, as when a rule names an empty group, they all hear of it, so that it does not
 * expire unseen.
 */
export async function mailReceivers(
  { prisma }: Store,
  { row, judged: { judgement } }: WholeExecution,
  groups: readonly string[],
): Promise<Receiver[]> {
  if (row.waitingFor === null) return [];
  const inAny = (names: readonly string[]) => (person: Person) => person.groups.some((group) => names.includes(group));
  const audience = audienceOf(judgement);
  const rows = await prisma.user.findMany({ where: { disabled: false, role: { in: ["operator", "admin"] } } });
  const reviewers = rows
    .map(viewPerson)
    .filter((person) => person.role === "admin" || audience.includes(EVERY_OPERATOR) || inAny(audience)(person));
  const waiting = parseWaitingFor(row.waitingFor);
  const able = reviewers.filter((person) => canAct(waiting, { ...person, name: person.email }));
  const choices = [able.filter(inAny(groups)), able.filter(inAny(judgement.teams ?? [])), able];
  const concerned = choices.find((people) => people.length > 0) ?? reviewers;
  return concerned.map(({ email }) => ({ channelId: MAIL, recipient: email }));
}
