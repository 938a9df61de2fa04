import { asSchema, jsonSchema, type InferToolOutput, type Schema, type Tool, type ToolSet } from "ai";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import type { NotRunOutput } from "../guard/call-result";
import { ToolGate } from "../guard/gate";
import { merged, type CallContext } from "../guard/options";
import { definitionOf, type AdapterOptions } from "./adapter-options";
import { asTool, isInsideGuardedTool } from "./delegation";
import { withNotePart } from "./text-parts";

/** The SDK's own name for this takes a type argument in version 7, and none in 6. */
type ToolExecutionOptions = Parameters<NonNullable<Tool["execute"]>>[1];

/** From version 7 on, it may be worked out anew for each step. */
type Description = string | undefined | ((step: object) => string);

export type AiSdkOptions = AdapterOptions<ToolExecutionOptions>;

export type GuardedTools<Tools extends ToolSet> = {
  [Name in keyof Tools]: Tool<JsonObject, InferToolOutput<Tools[Name]> | NotRunOutput>;
};

type ModelOutput = Awaited<ReturnType<NonNullable<Tool["toModelOutput"]>>>;

/** The claimed arguments still go through the tool's own schema, for its defaults, transforms and refinements. */
async function parsed(schema: Schema, args: JsonObject): Promise<unknown> {
  const result = (await schema.validate?.(args)) ?? { success: true, value: args };
  if (!result.success) throw result.error;
  return result.value;
}

async function finalValue(output: unknown): Promise<unknown> {
  if (typeof output !== "object" || output === null || !(Symbol.asyncIterator in output)) return output;
  let last: unknown;
  for await (const value of output as AsyncIterable<unknown>) last = value;
  return last;
}

function isNotRun(output: unknown): output is JsonObject {
  return isJsonObject(output) && typeof output.error === "string" && isJsonObject(output.paraaf);
}

function plainOutput(output: unknown): ModelOutput {
  return typeof output === "string"
    ? { type: "text", value: output }
    : { type: "json", value: (output ?? null) as Json };
}

function withNote(output: ModelOutput, note: string): ModelOutput {
  if (output.type === "content") return { ...output, value: [...output.value, ...withNotePart("", note)] };
  if (output.type !== "text" && output.type !== "json") return output;
  return { type: "content", value: withNotePart(output.value, note) };
}

async function guardTool(name: string, tool: Tool, options: AiSdkOptions): Promise<Tool> {
  const { execute, toModelOutput, outputSchema, ...kept } = tool;
  if (!execute || tool.type === "provider") {
    throw new TypeError(`The tool ${name} has no execute or no schema of its own, so it cannot be guarded.`);
  }
  const schema = asSchema(tool.inputSchema);
  const own = tool.description as Description;
  // The catalogue holds one definition, so a description that varies is only for the model.
  const fixed = typeof own === "function" ? undefined : own;
  const gate = new ToolGate(definitionOf(name, fixed, await schema.jsonSchema, options), options);
  const { description } = gate.definition;
  // By the input's identity, because call ids can be repeated.
  const ran = new WeakMap<object, { args: unknown; note: string | null }>();

  return {
    ...kept,
    description: typeof own === "function" ? (step: object) => `${own(step)}\n\n${description}`.trim() : description,
    inputSchema: jsonSchema(gate.definition.inputSchema),
    strict: false,
    async execute(input: object, call) {
      const context = merged<CallContext>(
        { delegated: options.delegated ?? isInsideGuardedTool() },
        options.context?.(call),
        {
          messages: call.messages,
          callId: call.toolCallId,
        },
      );
      let args: unknown;
      const result = await gate.call(
        input,
        { ...context, signal: call.abortSignal },
        {
          async execute(claimed, paraaf) {
            args = await parsed(schema, claimed);
            return asTool(async () =>
              finalValue(await execute.call(tool, args, { ...call, paraaf } as ToolExecutionOptions)),
            );
          },
        },
      );
      if (result.kind === "not_run") return result.output;
      if (result.kind === "threw") throw new Error(result.text, { cause: result.error });
      if (result.status === "failed") throw new Error(result.text);
      ran.set(input, { args: args ?? result.execution?.arguments, note: result.note });
      return result.result;
    },
    async toModelOutput(call) {
      if (isNotRun(call.output)) return { type: "error-json", value: call.output };
      const { args = call.input, note = null } = ran.get(call.input) ?? {};
      const output = (await toModelOutput?.({ ...call, input: args })) ?? plainOutput(call.output);
      return note === null ? output : withNote(output, note);
    },
  } as Tool;
}

/** Puts AI SDK tools behind Paraaf. It wraps `execute`, since the SDK's own approval reply cannot carry an edit. */
export async function guardTools<Tools extends ToolSet>(
  tools: Tools,
  options: AiSdkOptions,
): Promise<GuardedTools<Tools>> {
  const guarded = Object.entries(tools).map(async ([name, tool]) => [
    name,
    await guardTool(name, tool as Tool, options),
  ]);
  return Object.fromEntries(await Promise.all(guarded)) as GuardedTools<Tools>;
}
