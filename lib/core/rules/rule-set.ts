import type { JsonObject } from "@/lib/contract/json";
import type { Expression } from "./expression";
import type { Action } from "./verbs";

/** Globs, of which one must match. */
export interface Scope {
  tool?: string[];
  agent?: string[];
  user?: string[];
  when?: Expression;
}

export type Rule = Action & {
  id: string;
  /** Where it starts in its document, counted from 1. */
  line: number;
  /** The rule as it was written. */
  fields: JsonObject;
  scope: Scope;
  because?: string;
};

export interface RuleSet {
  /** In the order of the document. */
  rules: readonly Rule[];
}

export const NO_RULES: RuleSet = { rules: [] };

/** The value slots that a rule names. */
export function pointersOf(rule: Rule): string[] {
  return "pointers" in rule ? rule.pointers : [];
}
