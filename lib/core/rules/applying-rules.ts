import type { Case } from "../case";
import type { RuleInput } from "./expression";
import type { Rule } from "./rule-set";
import { inScope } from "./scope";
import { VERBS, type Verb } from "./verbs";

/** A rule that applies to a call. It is not `sure` where its scope lacks data or fails. */
export type Applying<V extends Verb = Verb> = Extract<Rule, { verb: V }> & { sure: boolean };

/** Those of one verb, or all that read the draft or the call. Sorted by id, so that the order of the document never matters. */
export function applyingRules(which: "draft" | "call" | Verb, input: RuleInput & { case: Case }): Applying[] {
  const applying: Applying[] = [];
  for (const rule of input.case.rules.rules) {
    const { reads, loosens } = VERBS[rule.verb];
    if (which !== reads && which !== rule.verb) continue;
    const result = inScope(rule.scope, input);
    if (result === true || (result === null && !loosens)) {
      applying.push({ ...rule, sure: result === true });
    }
  }
  return applying.sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function withVerb<V extends Verb>(rules: readonly Applying[], verb: V): Applying<V>[] {
  return rules.filter((rule) => rule.verb === verb) as Applying<V>[];
}
