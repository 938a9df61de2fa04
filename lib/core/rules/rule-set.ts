import type { JsonObject } from "@/lib/contract/json";
import type { MessageLocation } from "@/lib/contract/slot";
import type { Case } from "../case";
import type { Action } from "./verbs";

/** What an expression reads. `unknown` points at the arguments that have no value yet. */
export interface RuleInput {
  case: Case;
  args: JsonObject;
  unknown: readonly string[];
}

/** `read` is the tool result that the expression read, if it read one. */
export type Evaluation = { holds: boolean; read: MessageLocation | null } | { holds: null; fault: string };

export interface Expression {
  source: string;
  evaluate: (input: RuleInput) => Evaluation;
}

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
