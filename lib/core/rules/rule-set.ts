import type { ASTNode } from "@marcbachmann/cel-js";
import type { JsonObject } from "@/lib/contract/json";
import type { Reading, Usage } from "@/lib/contract/rule-evidence";
import type { MessageLocation, Warning } from "@/lib/contract/slot";
import type { Case } from "../case";
import type { Action } from "./verbs";

/** What an expression reads. `unknown` points at the arguments that have no value yet. */
export interface RuleInput {
  case: Case;
  args: JsonObject;
  unknown: readonly string[];
}

export type Evaluation = ({ holds: boolean } | { holds: null; fault: string }) & {
  /** The tool result that was read, if any. */
  location?: MessageLocation;
  usage?: Usage;
  /** The values that were read, and why a result did not count. Most evaluations never need to say. */
  explain?: () => { read: Reading[]; warnings: Warning[] };
};

export interface Expression {
  source: string;
  tree: ASTNode;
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
