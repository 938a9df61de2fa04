import { sameJson } from "@/lib/contract/json";
import { parseRules } from "@/lib/core/rules/parse-rules";
import type { Rule, RuleSet } from "@/lib/core/rules/rule-set";
import { namesCall, namesTool } from "@/lib/core/rules/scope";
import { EVERY_CALL, type Reach } from "../executions/rejudge-open-executions";

function notIn({ rules }: RuleSet, other: RuleSet): Rule[] {
  const others = new Map(other.rules.map(({ id, fields }) => [id, fields]));
  return rules.filter(({ id, fields }) => !sameJson(fields, others.get(id)));
}

/** The calls that a rule which was added, changed or removed may apply to, before or after. Any `when` may hold. */
export function reachOfEdit(sourceBefore: string, after: RuleSet): Reach {
  const before = parseRules(sourceBefore);
  if ("faults" in before) return EVERY_CALL;
  const scopes = [...notIn(before.rules, after), ...notIn(after, before.rules)].map(({ scope }) => scope);
  return {
    tool: (name) => scopes.some(({ tool }) => namesTool(tool, name, null) !== false),
    call: (call) => scopes.some((scope) => namesCall(scope, call) !== false),
  };
}
