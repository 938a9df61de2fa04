import { AsyncLocalStorage } from "node:async_hooks";

const insideTool = new AsyncLocalStorage<true>();

/** Runs a tool so that an agent which it starts is known to have a model's brief for its user messages. */
export function asTool<Result>(run: () => Result): Result {
  return insideTool.run(true, run);
}

export function isInsideGuardedTool(): boolean {
  return insideTool.getStore() === true;
}
