import type { Slot } from "@/lib/contract/slot";
import { withVerb, type Applying } from "../rules/applying-rules";
import { checkLimit } from "../rules/limits/check-limit";
import type { Evaluation, RuleInput } from "../rules/expression";
import { needOf, type WholeCall } from "./confirmation-slots";
import { needingApproval, newSlot, type SlotName } from "./new-slot";
import { ruleReason } from "./reasons";

type Checked = Applying<"require"> | Applying<"limit">;

/** The conditions that code checks, and no answer can fill. */
export function checkedSlots(rules: readonly Applying[], input: RuleInput, call: WholeCall): Slot[] {
  const checked = [...withVerb(rules, "require"), ...withVerb(rules, "limit")].map((rule) => {
    const result = check(rule, input);
    if (result.holds === true || rule.otherwise === undefined) return condition(rule, result);
    const why = ruleReason("needs_exception", rule, { details: detailsOf(rule, result) });
    return needingApproval(exception(rule, result, call), [why], needOf(input.case, rule.id, rule.otherwise, call));
  });
  return [...checked, ...withVerb(rules, "deny").map((rule) => denial(rule, input))];
}

/** `blocked` is final, so it waits while an answer may yet take the call out of the rule's scope. */
function check(rule: Checked, input: RuleInput): Evaluation {
  const result = rule.verb === "require" ? rule.expression.evaluate(input) : checkLimit(rule, input);
  const mayLeaveScope = !rule.sure && input.unknown.length > 0 && rule.scope.when?.evaluate(input).holds === null;
  return result.holds === false && mayLeaveScope
    ? { ...result, holds: null, fault: "it is false, but may not be for this call" }
    : result;
}

function textOf(rule: Checked): string {
  if (rule.because !== undefined) return rule.because;
  if (rule.verb === "require") return rule.covers ?? rule.expression.source;
  const { max, sum, per, within } = rule.limit;
  const what = sum === undefined ? `${max} ${max === 1 ? "call" : "calls"}` : `${max} of ${sum}`;
  return [`At most ${what}`, per.length > 0 && `for each ${per.join(" and ")}`, within && `within ${within.text}`]
    .filter(Boolean)
    .join(" ");
}

function nameOf(id: string, text: string): SlotName {
  return { id: `condition:${id}`, kind: "condition", list: "user", text };
}

function detailsOf(rule: Checked, result: Evaluation): Record<string, string> {
  return {
    ...(rule.verb === "require" && { expression: rule.expression.source }),
    ...(result.holds === null && { fault: result.fault }),
  };
}

/** What the check read. Only one that does not hold says which values, and why a result did not count. */
function evidenceOf({ holds, location, usage, explain }: Evaluation): Partial<Slot> {
  const { read = [], warnings = [] } = holds === true ? {} : (explain?.() ?? {});
  return { ...(location && { location }), ...(usage && { usage }), ...(read.length > 0 && { read }), warnings };
}

function condition(rule: Checked, result: Evaluation): Slot {
  const name = nameOf(rule.id, textOf(rule));
  const details = detailsOf(rule, result);
  const evidence = evidenceOf(result);
  if (result.holds === null) {
    const text = `The rule cannot be checked: ${result.fault}.`;
    const reasons = [ruleReason("condition_lacks_data", rule, { text, details })];
    return newSlot(name, "unknown", { ...evidence, searched: ["preset", "observed"], reasons });
  }
  const { holds } = result;
  const source = rule.verb === "limit" ? "previous_state" : result.location ? "observed" : "preset";
  const reasons = holds
    ? []
    : [ruleReason(rule.verb === "limit" ? "over_limit" : "condition_false", rule, { details })];
  return newSlot(name, holds ? "filled" : "unmet", { ...evidence, value: holds, source, searched: [source], reasons });
}

/** Under `otherwise: ask`, a person may let the call run all the same. */
function exception(rule: Checked, result: Evaluation, call: WholeCall): Slot {
  const name = { id: `confirm:${rule.id}`, kind: "confirmation", list: "user", text: textOf(rule) } as const;
  return newSlot(name, "unconfirmed", { ...evidenceOf(result), value: call });
}

function denial(rule: Applying<"deny">, input: RuleInput): Slot {
  const name = nameOf(rule.id, rule.text);
  const because = rule.because ?? rule.text;
  const evidence = evidenceOf({ holds: false, explain: rule.scope.when?.evaluate(input).explain });
  if (rule.sure) {
    return newSlot(name, "unmet", { ...evidence, value: false, reasons: [ruleReason("denied", rule, { because })] });
  }
  const reasons = [ruleReason("condition_lacks_data", rule, { because, text: "A rule may forbid this call." })];
  return newSlot(name, "unknown", { ...evidence, reasons });
}
