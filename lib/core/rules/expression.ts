import type { ASTNode } from "@marcbachmann/cel-js";
import type { JsonObject } from "@/lib/contract/json";
import type { Reading, Usage } from "@/lib/contract/rule-evidence";
import type { MessageLocation, Warning } from "@/lib/contract/slot";
import type { CallInContext } from "../facts";

/** What an expression reads. `unknown` points at the arguments that have no value yet. */
export interface RuleInput {
  case: CallInContext;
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
