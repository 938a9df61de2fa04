import type { Usage } from "@/lib/contract/rule-evidence";
import type { Evaluation, RuleInput } from "../expression";
import { total } from "../total";
import { allowanceOf, amountOf, type LimitRule } from "./allowance";

/** Whether the call fits in what is left. With nothing counted, that is unknown: it never means that nothing was used. */
export function checkLimit(rule: LimitRule, input: RuleInput): Evaluation {
  const { max, sum, per, within } = rule.limit;
  const drawn = allowanceOf(rule, input);
  if (typeof drawn !== "string") return { holds: null, ...drawn };
  const tally = input.case.facts.counted?.find(({ allowance }) => allowance === drawn);
  if (tally === undefined) {
    return {
      holds: null,
      fault: per.includes("conversation") ? "the call has no conversation" : "nothing was counted",
    };
  }

  const { allowance, ...used } = tally;
  const amount = amountOf(rule, input);
  const adds = typeof amount === "number" ? amount : null;
  const usage: Usage = { ...used, max, adds, ...(sum && { sum }), ...(within && { within: within.text }) };
  if (typeof amount !== "number") return { holds: null, ...amount, usage };
  if (total([used.used, amount]) > max) return { holds: false, usage };
  return used.unread === 0 ? { holds: true, usage } : { holds: null, fault: `an earlier call has no ${sum}`, usage };
}
