import type { JsonObject } from "@/lib/contract/json";
import { listOf, objectOf, textOf } from "../messages/piece";
import { parsed, type Exchange } from "./exchange";

/** A run with its child runs, or an example of a dataset. Null for anything else. */
export function fromLangSmith(run: JsonObject): Exchange[] | null {
  if (!("run_type" in run) && !("inputs" in run && "outputs" in run)) return null;
  const children = listOf(run.child_runs).flatMap((child) => fromLangSmith(objectOf(child)) ?? []);
  const isModel = run.run_type === "llm";
  if (!isModel && run.parent_run_id) return children;
  const extra = objectOf(parsed(run.extra));
  const exchange: Exchange = {
    id: textOf(run.id),
    trace: textOf(run.trace_id ?? run.id),
    kind: isModel ? "model" : "run",
    input: run.inputs,
    output: run.outputs,
    tools: objectOf(extra.invocation_params).tools,
    now: run.start_time,
    user: objectOf(extra.metadata).user_id,
  };
  return [...children, exchange];
}
