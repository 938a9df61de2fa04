// Who sees which call. The route wrapper asks here for every call that a path or a reply names; lists ask for a filter.
import type { Caller, PersonCaller } from "@/lib/contract/access";
import type { Applying } from "@/lib/core/rules/applying-rules";
import { namesCall } from "@/lib/core/rules/scope";
import { teamsAmong } from "@/lib/core/rules/teams";
import { settingsInForce } from "../catalogue/settings";
import type { Store } from "../db/connection";
import type { Prisma } from "../db/rows";
import { inChunks } from "../db/statements";
import { EVERY_OPERATOR } from "./audience";
import { teamRulesOf, type TeamRules } from "./team-rules";

export type Viewer = Caller | Pick<PersonCaller, "role" | "groups">;

/** Some calls, by what is known of them. Null stands for any. */
export type Calls = Parameters<typeof namesCall>[1];

async function confinementOf(store: Store, viewer: Viewer): Promise<(TeamRules & { groups: string[] }) | null> {
  if (viewer.role !== "operator") return null;
  const rules = teamRulesOf((await settingsInForce(store)).rules);
  return rules && { ...rules, groups: viewer.groups };
}

/** Null for one who sees every call. A call that has no audience under the rules in force yet is hidden. */
export async function visibleTo(store: Store, viewer: Viewer): Promise<Prisma.ExecutionWhereInput | null> {
  if (viewer.role === "agent") return { agent: viewer.name };
  const audiences = await audiencesOf(store, viewer);
  return audiences && { audience: { some: { OR: audiences } } };
}

/** The audiences that an operator is in. Null for anyone whom no team confines. */
export async function audiencesOf(store: Store, viewer: Viewer): Promise<{ basis: string; group: string }[] | null> {
  const confined = await confinementOf(store, viewer);
  return confined && [EVERY_OPERATOR, ...confined.groups].map((group) => ({ basis: confined.basis, group }));
}

/** Those of these executions that the viewer does not see. */
export async function hiddenAmong(store: Store, viewer: Viewer, ids: readonly string[]): Promise<Set<string>> {
  const visible = ids.length === 0 ? null : await visibleTo(store, viewer);
  const hidden = new Set(visible ? ids : []);
  for (const chunk of inChunks([...hidden])) {
    const where = { ...visible, id: { in: chunk } };
    for (const { id } of await store.prisma.execution.findMany({ where, select: { id: true } })) hidden.delete(id);
  }
  return hidden;
}

/** The `team` rules that may apply to these calls, by their names alone. */
export function teamRulesFor({ rules }: TeamRules, calls: Calls): Applying[] {
  return rules.flatMap((rule) => {
    const named = namesCall(rule.scope, calls);
    return named === false ? [] : { ...rule, sure: named === true && rule.scope.when === undefined };
  });
}

/** Whether the viewer sees all of these calls, none, or some that only their values tell. Null for one who sees every call. */
export async function shareOf(
  store: Store,
  viewer: Viewer,
): Promise<((calls: Calls) => "all" | "some" | "none") | null> {
  const confined = await confinementOf(store, viewer);
  if (!confined) return null;
  const isTheirs = (group: string): boolean => confined.groups.includes(group);
  return (calls) => {
    const rules = teamRulesFor(confined, calls);
    const teams = teamsAmong(rules);
    if (rules.some(({ sure }) => sure)) return teams.some(isTheirs) ? "all" : "none";
    if (teams.every(isTheirs)) return "all";
    return teams.some(isTheirs) ? "some" : "none";
  };
}

/** For what is counted by agent and tool. Null for one who sees every call. */
export async function seesAllOf(
  store: Store,
  viewer: Viewer,
): Promise<((calls: Omit<Calls, "user">) => boolean) | null> {
  const share = await shareOf(store, viewer);
  return share && ((calls) => share({ ...calls, user: null }) === "all");
}
