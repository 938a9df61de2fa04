import { celEnvironment, summaryOf, VARIABLES } from "./cel-environment";
import { parseWatched } from "./cel-watch";
import { didYouMean } from "./did-you-mean";
import { evaluateExpression } from "./evaluate-expression";
import type { Expression } from "./expression";

/** A CEL expression that gives true or false, or what is wrong with it. */
export function compileExpression(source: string): Expression | { fault: string } {
  const { valid, error, type } = celEnvironment.check(source);
  if (!valid) return { fault: withAdvice(summaryOf(error), source) };
  if (type !== "bool" && type !== "dyn") return { fault: `it gives a value of type ${type}, not true or false` };
  const run = parseWatched(source);
  return { source, tree: celEnvironment.parse(source).ast, evaluate: (input) => evaluateExpression(run, input) };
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
