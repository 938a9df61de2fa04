import type { Rule, RuleInput } from "./rule-set";
import { inScope } from "./scope";

type Verb = Rule["verb"];

/** A rule that applies to a call. It is not `sure` where its scope lacks data or fails. */
export type Applying<V extends Verb = Verb> = Extract<Rule, { verb: V }> & { sure: boolean };

/** A scope that lacks data never loosens anything. */
const LOOSENING: readonly Verb[] = ["waive", "pass", "readback"];

/** They decide how values are looked up, so they read the draft. The others read what would run. */
export const DRAFT_VERBS: readonly Verb[] = ["waive", "pass", "sources"];
export const CALL_VERBS: readonly Verb[] = [
  ...(["confirm", "confirm_call", "require", "ask", "deny", "notice"] as const),
  ...(["readback", "effects", "expires"] as const),
];

/** Sorted by id, so that the order of the document never matters. */
export function applyingRules(verbs: readonly Verb[], input: RuleInput): Applying[] {
  const applying: Applying[] = [];
  for (const rule of input.case.rules.rules) {
    if (!verbs.includes(rule.verb)) continue;
    const result = inScope(rule.scope, input);
    if (result === true || (result === null && !LOOSENING.includes(rule.verb))) {
      applying.push({ ...rule, sure: result === true });
    }
  }
  return applying.sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function withVerb<V extends Verb>(rules: readonly Applying[], verb: V): Applying<V>[] {
  return rules.filter((rule) => rule.verb === verb) as Applying<V>[];
}
