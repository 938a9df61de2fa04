import type { Usage } from "@/lib/contract/rule-evidence";
import type { Evaluation, RuleInput } from "../expression";
import { total } from "../total";
import { allowancesOf, amountOf, type LimitRule } from "./allowance";

/** Whether the call fits in what is left. With nothing counted, that is unknown: it never means that nothing was used. */
export function checkLimit(rule: LimitRule, input: RuleInput): Evaluation {
  const { max, sum, per, within } = rule.limit;
  const drawn = allowancesOf(rule, input);
  if ("fault" in drawn) return { holds: null, ...drawn };
  const counted = new Map(input.case.facts.counted?.map((tally) => [tally.allowance, tally]));
  const tallies = drawn.flatMap((allowance) => counted.get(allowance) ?? []);
  const [fullest] = tallies.sort((a, b) => b.used - a.used);
  if (fullest === undefined || tallies.length < drawn.length) {
    return {
      holds: null,
      fault: per.includes("conversation") ? "the call has no conversation" : "nothing was counted",
    };
  }

  const { allowance, ...used } = fullest;
  const amount = amountOf(rule, input);
  const adds = typeof amount === "number" ? amount : null;
  const usage: Usage = { ...used, max, adds, ...(sum && { sum }), ...(within && { within: within.text }) };
  if (typeof amount !== "number") return { holds: null, ...amount, usage };
  if (total([used.used, amount]) > max) return { holds: false, usage };
  const isComplete = tallies.every(({ unread }) => unread === 0);
  return isComplete ? { holds: true, usage } : { holds: null, fault: `an earlier call has no ${sum}`, usage };
}
