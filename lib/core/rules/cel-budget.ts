import type { ASTNode } from "@marcbachmann/cel-js";
import { rememberByIdentity } from "../remember";
import { isLoop } from "./expression-tree";

/** For one expression. It is counted in steps, not in time, so that a judgement replays on any machine. */
export const BUDGET = 1_000_000;

/** An error takes a stack trace, and `all` and `exists` go on after one. */
export const STEPS_FOR_AN_ERROR = 50;

const CHARACTERS_A_STEP = 16;
const VALUES_A_STEP = 4;
const PATTERN_IS_SLOWER_BY = 8;

const READS_ALL_OF_IT = new Set(["==", "!=", "<", "<=", ">", ">=", "in", "+", "call", "rcall"]);

const weighAll = rememberByIdentity((values: unknown[] | Map<unknown, unknown>): number => {
  let steps = 0;
  for (const value of values.values()) steps += 1 / VALUES_A_STEP + weigh(value);
  return steps;
});

/** The steps that it takes to read all of a value. */
export function weigh(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length / CHARACTERS_A_STEP;
  return Array.isArray(value) || value instanceof Map ? weighAll(value) : 0;
}

/** What `user` spends on an operand, besides the step that made it: `x in list` is a loop too. */
export function stepsToUse(user: ASTNode, operand: unknown): number {
  if (!READS_ALL_OF_IT.has(user.op)) return 0;
  const name = user.op === "call" || user.op === "rcall" ? user.args[0] : user.op;
  if (isLoop(user)) return operand instanceof Map ? operand.size / VALUES_A_STEP : 0;
  if (typeof operand === "object" && ["has", "size", "bind", "orValue"].includes(name)) return 0;
  if (name === "in" && operand instanceof Map && operand.size > 100) return 0;
  return weigh(operand) * (name === "matches" ? PATTERN_IS_SLOWER_BY : 1);
}
