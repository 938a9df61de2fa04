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

/** A call that names more items than this is held, since each has its tally in the record. */
const MAX_ALLOWANCES = 1000;

/** No spelling gives a second allowance: "nl91-abna" is "NL91ABNA", and "W12" is "#W12". Search folds these too. */
function plainKey(value: Json): string {
  const joined = String(value)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "");
  return joined.replace(/^#|(?<!^)\p{Pd}/gu, "");
}

/** A text or a number in a key. */
interface Part {
  field: string;
  value: Json;
}

function partsOf(value: Json): Part[] {
  return leavesOf(value)
    .filter((leaf) => typeof leaf.value !== "object" && plainKey(leaf.value) !== "")
    .map((leaf) => ({ field: leaf.pointer.replace(/\/\d+(?=\/|$)/g, ""), value: leaf.value }));
}

/** Each item of a list is a key of its own. Otherwise adding an item would renew the allowance of the others. */
export function keysIn(value: Json | undefined): Part[][] {
  return (Array.isArray(value) ? value : [value ?? null]).map(partsOf).filter((parts) => parts.length > 0);
}

function nameOf(key: Part[]): string {
  return JSON.stringify(key.map(({ field, value }) => `${field}=${plainKey(value)}`).sort());
}

function lackOf(name: string, { unknown }: RuleInput): Lack | null {
  return isPointer(name) && unknown.some((pointer) => overlaps(name, pointer))
    ? { fault: `${name} is not known yet` }
    : null;
}

/**
 * Names the allowances that a call draws on: calls with the same name share one. The conversation is not in it, since
 * whoever gathers the calls keeps to that. It covers the rule's words, so what was counted never outlives an edit.
 */
export function allowancesOf({ limit, fields }: LimitRule, input: RuleInput): string[] | Lack {
  const { user, agent } = input.case.facts;
  let combinations: string[][] = [[]];
  for (const name of limit.per.filter((each) => each !== "conversation")) {
    const lack = lackOf(name, input);
    if (lack) return lack;
    const value = isPointer(name) ? valueAt(input.args, name) : user;
    const keys = name === "agent" ? [agent ?? ""] : [...new Set(keysIn(value).map(nameOf))];
    if (keys.length === 0) return { fault: `the call has no ${name}` };
    if (combinations.length * keys.length > MAX_ALLOWANCES) return { fault: `${name} has too many items to count` };
    combinations = combinations.flatMap((combination) => keys.map((key) => [...combination, key]));
  }
  return combinations.map((keys) => digestOf([fields, keys]));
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
