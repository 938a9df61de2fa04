import { Environment, EvaluationError, type ASTNode } from "@marcbachmann/cel-js";
import { RE2JS } from "re2js";
import { rememberByText } from "../remember";
import { total } from "./total";

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

export const VARIABLES = {
  args: "map",
  observed: "map",
  results: "map",
  agreed: "bool",
  state: "map",
  user: "string",
  agent: "string",
  now: "google.protobuf.Timestamp",
} as const;

export interface Checker {
  check: (node: ASTNode, context: unknown) => unknown;
  getType: (name: string) => unknown;
}

const MAX_FAULT_LENGTH = 200;

/** The library's message, without the excerpt of the expression that follows it. */
export function summaryOf(error: unknown): string {
  const [line = ""] = (error as Error).message.split("\n");
  return (line.charAt(0).toLowerCase() + line.slice(1, MAX_FAULT_LENGTH)).toWellFormed();
}

const compilePattern = rememberByText(1000, (pattern) => RE2JS.compile(pattern));

/** The library's own `matches` backtracks, so one argument could hang it. CEL's specification asks for RE2. */
function matchesInLinearTime({ receiver, args: [pattern] }: { receiver: ASTNode; args: [ASTNode] }): object {
  return {
    async: false,
    typeCheck(checker: Checker, _: unknown, context: unknown): unknown {
      for (const node of [receiver, pattern]) checker.check(node, context);
      if (pattern.op === "value") compilePattern(String(pattern.args));
      return checker.getType("bool");
    },
    evaluate(evaluator: { run: Checker["check"] }, _: unknown, context: unknown): boolean {
      const [text, source] = [receiver, pattern].map((node) => evaluator.run(node, context));
      if (typeof text !== "string" || typeof source !== "string") throw new EvaluationError("matches takes two texts");
      return compilePattern(source).test(text);
    },
  };
}

/** NaN compares false with everything, which would put a call outside a rule's scope. */
function finite(result: number): number {
  if (!Number.isFinite(result)) throw new EvaluationError("the result is not a number");
  return result;
}

export const celEnvironment = new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true });

for (const [name, type] of Object.entries(VARIABLES)) celEnvironment.registerVariable(name, type);

// A macro is found by its name alone, and wins over a function. Only the clash check reads the receiver's type.
celEnvironment.registerFunction("bytes.matches(ast): bool", matchesInLinearTime);

celEnvironment.registerFunction("list.sum(): double", (items: unknown[]) =>
  finite(
    total(items.map((item) => (typeof item === "number" || typeof item === "bigint" ? Number(item) : Number.NaN))),
  ),
);

// Every JSON number is a double and `2` is an int, which strict CEL would not let `args.amount * 2` mix.
for (const [sign, operate] of Object.entries(ARITHMETIC)) {
  const mixed = (a: number | bigint, b: number | bigint): number => finite(operate(Number(a), Number(b)));
  celEnvironment.registerOperator(`double ${sign} int: double`, mixed);
  celEnvironment.registerOperator(`int ${sign} double: double`, mixed);
  if (sign === "%") celEnvironment.registerOperator("double % double: double", mixed);
}
