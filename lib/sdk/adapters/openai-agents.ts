import {
  getCurrentSpan,
  invokeFunctionTool,
  RunContext,
  type CallModelInputFilter,
  type FunctionTool,
  type Tool,
} from "@openai/agents";
import { isJsonObject, type JsonObject } from "@/lib/contract/json";
import { ToolGate } from "../guard/gate";
import { merged, type CallContext, type HostContext } from "../guard/options";
import type { Recorded } from "../guard/run-once";
import { definitionOf, type AdapterOptions } from "./adapter-options";
import { asTool, isInsideGuardedTool } from "./delegation";
import { withNulls, withOptionalFields } from "./strict-schema";
import { withNotePart } from "./text-parts";

export interface AgentsOptions<Context = unknown> extends AdapterOptions<RunContext<Context>> {
  /** Knows what a tool's own `errorFunction` or `timeoutErrorFunction` returns, which looks like any other result. */
  isFailure?: (result: unknown, tool: string) => boolean;
}

interface RunOptions<Context> {
  context?: Context;
  callModelInputFilter?: CallModelInputFilter;
}

/** By the run's own RunContext. A host may share its context object between runs, and so between users. */
const runs = new WeakMap<object, CallContext>();

/** The SDK runs an agent's tools within that agent's span, also while tracing is off. */
function isInsideRun(): boolean {
  for (let span = getCurrentSpan() ?? undefined; span; span = span.previousSpan) {
    if (span.spanData.type === "agent") return true;
  }
  return false;
}

/**
 * Options for one `run`. A tool is not told the conversation, so this takes it from what is sent to the model.
 * Without it nothing is found in the user's words, and calls are held.
 */
export function withParaaf<Context>(
  host: HostContext = {},
  { context, callModelInputFilter: ownFilter }: RunOptions<Context> = {},
): { context: RunContext<Context>; callModelInputFilter: CallModelInputFilter } {
  const runContext = new RunContext(context);
  const isNested = isInsideRun();
  runs.set(runContext, host);
  return {
    context: runContext,
    callModelInputFilter(args) {
      runs.set(runContext, {
        ...host,
        messages: [...args.modelData.input],
        ...(host.delegated === undefined && (isNested || isInsideGuardedTool()) && { delegated: true }),
      });
      return ownFilter?.(args) ?? args.modelData;
    },
  };
}

/** The SDK turns an error, and a time limit that has passed, into these sentences. */
const FAILURE = /^(An error occurred while running the tool\.|Tool '[^']+' timed out after [\d.]+ms\.$)/;

function outcomeOf(result: unknown, tool: string, { isFailure }: Pick<AgentsOptions, "isFailure">): Recorded {
  const failed = (typeof result === "string" && FAILURE.test(result)) || isFailure?.(result, tool);
  return { status: failed ? "failed" : "succeeded", result };
}

function withNote(result: unknown, note: string): unknown[] {
  const parts = [result].flat();
  const isContent = parts.every((part) => isJsonObject(part) && ["text", "image", "file"].includes(String(part.type)));
  return isContent && parts.length > 0 ? [...parts, ...withNotePart("", note)] : withNotePart(result, note);
}

function guardTool<Context>(tool: Tool<Context>, options: AgentsOptions<Context>): Tool<Context> {
  if (tool.type !== "function") throw new TypeError(`${tool.name} is not a function tool, so it cannot be guarded.`);
  const schema = tool.parameters as unknown as JsonObject;
  const meant = tool.strict ? withOptionalFields(schema) : schema;
  const gate = new ToolGate(definitionOf(tool.name, tool.description, meant, options), options);
  // The tool's time limit and output schema apply to its own run, not to the wait or to a "not run" reply.
  const { timeoutMs, outputSchema, ...kept } = withoutOutputValidator(tool);

  return {
    ...kept,
    description: gate.definition.description,
    parameters: gate.definition.inputSchema as unknown as FunctionTool["parameters"],
    strict: false,
    async invoke(runContext, input, details) {
      const call = { callId: details?.toolCall?.callId, signal: details?.signal };
      const context = merged<CallContext>(options.context?.(runContext), runs.get(runContext), call);
      const result = await gate.call(input, context, {
        outcomeOf: (returned) => outcomeOf(returned, tool.name, options),
        execute(claimed, paraaf) {
          const args = JSON.stringify(tool.strict ? withNulls(claimed, schema, schema) : claimed);
          const toolCall = details?.toolCall && { ...details.toolCall, arguments: args };
          const own = { ...details, toolCall, paraaf };
          return asTool(() => invokeFunctionTool({ tool, runContext, input: args, details: own }));
        },
      });
      if (result.kind === "not_run" || result.status === "failed") return result.text;
      return result.note === null ? result.result : withNote(result.result, result.note);
    },
  };
}

function withoutOutputValidator<T extends object>(tool: T): T {
  const isValidator = (key: PropertyKey): boolean => typeof key === "symbol" && /output_?validator/i.test(String(key));
  const keys = Reflect.ownKeys(tool).filter((key) => !isValidator(key));
  return Object.fromEntries(keys.map((key) => [key, tool[key as keyof T]])) as T;
}

/** Puts function tools behind Paraaf. Run the agent with `withParaaf`. */
export function guardTools<Context>(tools: readonly Tool<Context>[], options: AgentsOptions<Context>): Tool<Context>[] {
  return tools.map((tool) => guardTool(tool, options));
}
