import type { CountedCall } from "@/lib/contract/rule-evidence";
import type { Case, Judgement } from "../../case";
import type { Tally } from "../../facts";
import type { RuleInput } from "../expression";
import { inScope } from "../scope";
import { total } from "../total";
import { allowancesOf, amountOf, type LimitRule } from "./allowance";

/** The totals are exact. Naming every call in every judgement would fill the ledger by the square of the traffic. */
const MAX_NAMED = 20;

export interface Draw {
  rule: LimitRule;
  allowances: string[];
}

/** The allowances that a judged call draws on, for which the earlier calls must be counted. */
export function drawsOf(c: Case, judgement: Judgement): Draw[] {
  const unknown = judgement.slots.filter(({ kind, state }) => kind === "value" && state === "unknown");
  const input = { case: c, args: judgement.arguments, unknown: unknown.map(({ id }) => id) };
  return c.rules.rules.flatMap((rule) => {
    if (rule.verb !== "limit" || !judgement.rules.includes(rule.id)) return [];
    const allowances = allowancesOf(rule, input);
    return "fault" in allowances ? [] : [{ rule, allowances }];
  });
}

export interface Share {
  allowances: ReadonlySet<string>;
  amount: number | null;
}

/** What a call that ran has used under a rule, if anything. One whose scope cannot be told counts. */
export function shareOf(rule: LimitRule, ran: RuleInput): Share | null {
  const allowances = allowancesOf(rule, ran);
  if ("fault" in allowances || inScope(rule.scope, ran) === false) return null;
  const amount = amountOf(rule, ran);
  return { allowances: new Set(allowances), amount: typeof amount === "number" ? amount : null };
}

/** Oldest first. It may hold calls that drew on another allowance or on none. */
type Ran = readonly [Omit<CountedCall, "amount">, Share | null][];

function tallyOf(allowance: string, ran: Ran): Tally {
  const calls = ran.flatMap(([call, share]) =>
    share?.allowances.has(allowance) ? { ...call, amount: share.amount } : [],
  );
  return {
    allowance,
    used: total(calls.map(({ amount }) => amount ?? 0)),
    count: calls.length,
    unread: calls.filter(({ amount }) => amount === null).length,
    calls: calls.slice(-MAX_NAMED).reverse(),
  };
}

export function talliesOf({ allowances }: Draw, ran: Ran): Tally[] {
  return allowances.map((allowance) => tallyOf(allowance, ran));
}
