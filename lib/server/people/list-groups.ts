import type { Group, GroupList, Person } from "@/lib/contract/access";
import { valueAt } from "@/lib/contract/pointer";
import type { Store } from "../db/connection";
import { readRules } from "../rules/read-rules";
import { ruleSetOf } from "../rules/rules-at";
import { listPeople } from "./list-people";

const GROUPS_IN_A_RULE = ["/by", "/team", "/escalate/to"];

function groupOf(name: string, people: readonly Person[]): Group {
  const members = people.filter(({ groups }) => groups.includes(name));
  const disabled = members.filter((member) => member.disabled).map(({ email }) => email);
  return { name, members: members.map(({ email }) => email), ...(disabled.length > 0 && { disabled }) };
}

/** A group exists for as long as it has a member, or a rule in force names it. */
export async function listGroups(store: Store): Promise<GroupList> {
  const people = await listPeople(store);
  const names = [...new Set(people.flatMap(({ groups }) => groups))].sort();
  const { rules } = ruleSetOf(await readRules(store));
  const inRules = rules
    .flatMap(({ fields }) => GROUPS_IN_A_RULE.map((pointer) => valueAt(fields, pointer)))
    .filter((name) => typeof name === "string");
  return {
    items: names.map((name) => groupOf(name, people)),
    withoutMembers: [...new Set(inRules)].filter((name) => !names.includes(name)).sort(),
  };
}
