import type { Person } from "@/lib/contract/access";
import type { RuleSummary } from "@/lib/contract/checklist";

export interface ShortHanded {
  line: number;
  group: string | null;
  needed: number;
  able: number;
}

/** The rules that ask for more approvers than there are, as after a misspelt group. Their calls could only expire. */
export function shortHanded(rules: readonly RuleSummary[], people: readonly Person[]): ShortHanded[] {
  const approvers = people.filter(({ role, disabled }) => role !== "auditor" && !disabled);
  return rules.flatMap(({ line, fields: { by, approvals } }) => {
    const group = typeof by === "string" ? by : null;
    const needed = typeof approvals === "number" ? approvals : 1;
    const able = approvers.filter(({ groups }) => group === null || groups.includes(group)).length;
    return able < needed ? [{ line, group, needed, able }] : [];
  });
}
