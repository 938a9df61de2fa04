import { EvaluationError, type ParseResult } from "@marcbachmann/cel-js";
import type { MessageLocation } from "@/lib/contract/slot";
import { rememberByIdentity } from "../remember";
import { celEnvironment, VARIABLES } from "./cel-environment";
import { readOnDemand, toCel, toCelArguments } from "./cel-values";
import { didYouMean } from "./did-you-mean";
import { observedResult } from "./observed";
import type { Evaluation, Expression, RuleInput } from "./rule-set";

const MAX_FAULT_LENGTH = 200;

/** A CEL expression that gives true or false, or what is wrong with it. */
export function compileExpression(source: string): Expression | { fault: string } {
  const { valid, error, type } = celEnvironment.check(source);
  if (!valid) return { fault: withAdvice(summaryOf(error), source) };
  if (type !== "bool" && type !== "dyn") return { fault: `it gives a value of type ${type}, not true or false` };
  const run = celEnvironment.parse(source);
  return { source, evaluate: (input) => evaluate(run, input) };
}

const TEXTS_AND_COMMENTS = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*/g;
const FOREIGN_OPERATOR = /(?<![\w.])(?:and|or|not)\b|[=!]==|<>|(?<![=!<>])=(?!=)/i;

function withAdvice(summary: string, source: string): string {
  if (FOREIGN_OPERATOR.test(source.replace(TEXTS_AND_COMMENTS, ""))) {
    return `${summary}. Compare with ==, !=, <= or >=, join with && or ||, and negate with !( )`;
  }
  const name = /^unknown variable: (\w+)/.exec(summary)?.[1];
  if (name === undefined) return summary;
  const variables = Object.keys(VARIABLES);
  return `${summary}.${didYouMean(name, variables)} It can read ${variables.join(", ")}; a text needs quotes`;
}

/** Converted once for all the rules of a judgement. With no user, agent or clock, reading one fails. */
const variablesOf = rememberByIdentity(({ case: c, args, unknown }: RuleInput) => ({
  args: toCelArguments(args, unknown),
  state: toCel(c.facts.state),
  user: c.facts.user ?? undefined,
  agent: c.facts.agent ?? undefined,
  now: c.now === null ? undefined : new Date(c.now),
}));

function evaluate(run: ParseResult, input: RuleInput): Evaluation {
  let read: MessageLocation | null = null;
  const observed = readOnDemand(new Map(), (tool) => {
    const result = observedResult(input, tool);
    if (typeof result === "string") throw new EvaluationError(result);
    if (result === undefined) return undefined;
    read ??= { message: result.message, block: result.block };
    return toCel(result.json === undefined ? result.text : result.json);
  });
  try {
    const holds: unknown = run({ ...variablesOf(input), observed });
    return typeof holds === "boolean" ? { holds, read } : { holds: null, fault: "it gives neither true nor false" };
  } catch (error) {
    const fault = summaryOf(error).replace(/^(no such key|unknown variable): (.*)/s, "there is no $2");
    return { holds: null, fault };
  }
}

/** The library's message, without the excerpt of the expression that follows it. */
function summaryOf(error: unknown): string {
  const [line = ""] = (error as Error).message.split("\n");
  return (line.charAt(0).toLowerCase() + line.slice(1, MAX_FAULT_LENGTH)).toWellFormed();
}
