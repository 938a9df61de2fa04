import type { RuleSummary } from "@/lib/contract/checklist";
import type { Rule, RuleSet } from "./rule-set";
import { keyOf } from "./verbs";

/** Each rule as plain data, in the order of the document. */
export function listRules({ rules }: RuleSet): RuleSummary[] {
  return rules.map(summariseRule);
}

export function summariseRule({ id, line, verb, fields }: Rule): RuleSummary {
  return { id, line, verb: keyOf(verb), fields };
}
