import type { Json } from "@/lib/contract/json";
import { leavesOf, valueAt } from "@/lib/contract/pointer";
import { digestOf } from "../../digest";
import { covers, isPointer, overlaps } from "../../pointers";
import type { RuleInput } from "../expression";
import type { Rule } from "../rule-set";
import { total } from "../total";

export type LimitRule = Extract<Rule, { verb: "limit" }>;

/** Why something cannot be told. */
export interface Lack {
  fault: string;
}

/** Neither letter case nor grouping gives a second allowance: "nl91 abna" is "NL91ABNA". */
export function plainKey(value: Json): string {
  return String(value).normalize("NFC").toLowerCase().replace(/\s/g, "");
}

/** The texts and numbers in a key's value, whatever the order of a list. */
export function partsOf(value: Json | undefined): { field: string; value: Json }[] {
  return leavesOf(value ?? null)
    .filter((leaf) => typeof leaf.value !== "object" && plainKey(leaf.value) !== "")
    .map((leaf) => ({ field: leaf.pointer.replace(/\/\d+(?=\/|$)/g, ""), value: leaf.value }));
}

/** The spellings by which a limit finds a call that ran, where those are not its values as they were written. */
export function keySpellingsIn(args: Json): string[] {
  return partsOf(args).flatMap(({ value }) => (/\S\s+\S/.test(String(value)) ? plainKey(value) : []));
}

function lackOf(name: string, { unknown }: RuleInput): Lack | null {
  return isPointer(name) && unknown.some((pointer) => overlaps(name, pointer))
    ? { fault: `${name} is not known yet` }
    : null;
}

/**
 * Names the allowance that a call draws on: calls with the same name share one. The conversation is not in it, since
 * whoever gathers the calls keeps to that. It covers the rule's words, so what was counted never outlives an edit.
 */
export function allowanceOf({ limit, fields }: LimitRule, input: RuleInput): string | Lack {
  const { user, agent } = input.case.facts;
  const keys: string[][] = [];
  for (const name of limit.per) {
    const lack = lackOf(name, input);
    if (lack) return lack;
    if (name === "agent") keys.push([agent ?? ""]);
    else if (name !== "conversation") {
      const parts = partsOf(name === "user" ? user : valueAt(input.args, name));
      if (parts.length === 0) return { fault: `the call has no ${name}` };
      keys.push(parts.map(({ field, value }) => `${field}=${plainKey(value)}`).sort());
    }
  }
  return digestOf([fields, keys]);
}

function numberIn(value: Json): number {
  const isNumber = typeof value === "number" || (typeof value === "string" && /^-?\d{1,30}(\.\d+)?$/.test(value));
  return isNumber ? Math.min(Number(value), Number.MAX_SAFE_INTEGER) : Number.NaN;
}

/** What a call uses of its allowance. A negative amount frees nothing. */
export function amountOf({ limit: { sum } }: LimitRule, input: RuleInput): number | Lack {
  if (sum === undefined) return 1;
  const lack = lackOf(sum, input);
  if (lack) return lack;
  const leaves = leavesOf(input.args);
  const found = leaves.filter(({ pointer }) => covers(sum, pointer));
  // Under a *, each item must have the amount: one that leaves it out may mean "all".
  const itemOf = (pointer: string): string => pointer.split("/", sum.split("/").lastIndexOf("*") + 1).join("/");
  const priced = new Set(found.map(({ pointer }) => itemOf(pointer)));
  const items = leaves.map(({ pointer }) => itemOf(pointer)).filter((item) => overlaps(sum, item));
  if (found.length === 0 || items.some((item) => !priced.has(item))) return { fault: `the call has no ${sum}` };
  const amounts = found.map(({ value }) => Math.max(0, numberIn(value)));
  return amounts.some(Number.isNaN) ? { fault: `${sum} is not a number` } : total(amounts);
}
