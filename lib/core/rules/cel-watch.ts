import { EvaluationError, type ASTNode } from "@marcbachmann/cel-js";
import { BUDGET, STEPS_FOR_AN_ERROR, stepsToUse } from "./cel-budget";
import { celEnvironment, type Checker } from "./cel-environment";
import { isAccess, isHas } from "./expression-tree";

/** The library sends each node of an expression through `run`. */
interface Evaluator {
  run: (node: ASTNode, context: unknown) => unknown;
  debugTypeDeep: (value: unknown) => unknown;
}

/** Enough to see a pattern, and in `all` the value that broke it comes last. */
const KEPT_VALUES = 5;

export const OVER_BUDGET = new EvaluationError(`it takes more than ${BUDGET.toLocaleString("en")} steps`);

/** Counts the steps of one evaluation, and notes what it reads. */
export class Watch {
  private steps = 0;
  /** The last few values of each variable, field and `has()` that was read. */
  readonly values = new Map<ASTNode, unknown[]>();

  get isSpent(): boolean {
    return this.steps > BUDGET;
  }

  run(evaluator: Evaluator, root: ASTNode, rootContext: unknown): unknown {
    let user: ASTNode | undefined;
    const run: Evaluator["run"] = (node, context) => {
      const outer = user;
      user = node;
      try {
        this.spend(1);
        const value = evaluator.run.call(watched, node, context);
        if (outer) this.spend(stepsToUse(outer, value));
        if (isReading(node, outer)) this.note(node, value);
        return value;
      } catch (error) {
        this.steps += STEPS_FOR_AN_ERROR;
        throw error;
      } finally {
        user = outer;
      }
    };
    // `debugTypeDeep` reads a private field, which only the evaluator itself has.
    const own = { run, debugTypeDeep: evaluator.debugTypeDeep.bind(evaluator) };
    const watched = Object.assign(Object.create(evaluator) as Evaluator, own);
    return run(root, rootContext);
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.isSpent) throw OVER_BUDGET;
  }

  private note(node: ASTNode, value: unknown): void {
    const values = this.values.get(node) ?? [];
    if (values.includes(value)) return;
    if (values.push(value) > KEPT_VALUES) values.shift();
    this.values.set(node, values);
  }
}

function isPath(node: ASTNode): boolean {
  return node.op === "id" || (isAccess(node) && isPath(node.args[0]));
}

/** Of `args.order.total`, only the whole is a reading. */
function isReading(node: ASTNode, user: ASTNode | undefined): boolean {
  if (!isPath(node)) return isHas(node);
  return user === undefined || !(isHas(user) || (isAccess(user) && user.args[0] === node));
}

/** The library has no budget of its own. A macro is how it hands out its evaluator. */
function watchedMacro({ args: [watch, expression] }: { args: [ASTNode, ASTNode] }): object {
  return {
    async: false,
    typeCheck(checker: Checker, _: unknown, context: unknown): unknown {
      checker.check(watch, context);
      return checker.check(expression, context);
    },
    evaluate: (evaluator: Evaluator, _: unknown, context: unknown): unknown =>
      (evaluator.run(watch, context) as Watch).run(evaluator, expression, context),
  };
}

const watchedEnvironment = celEnvironment
  .clone()
  .registerType("Watch", Watch)
  .registerVariable("watch", "Watch")
  .registerFunction("watched(ast, ast): dyn", watchedMacro);

export type WatchedRun = (variables: Record<string, unknown> & { watch: Watch }) => unknown;

/** For a source that is valid by itself. The line end closes a comment. */
export function parseWatched(source: string): WatchedRun {
  return watchedEnvironment.parse(`watched(watch, ${source}\n)`);
}
