import type { JsonObject } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { ModelDefinition } from "../model/model-definition";
import type { CallResult, Execute } from "./call-result";
import { ToolGate, type Runner } from "./gate";
import type { CallContext, GuardOptions } from "./options";

export interface Tool<Args, Result> extends Omit<ToolDefinition, "inputSchema">, Omit<Runner<Result>, "execute"> {
  /** A JSON Schema. */
  inputSchema: object;
  execute: Execute<Result, Args>;
}

export interface GuardedTool<Result> {
  /** What to show the model in place of the tool's own definition. */
  definition: ModelDefinition;
  /** Takes the model's arguments, as an object or as JSON text. It does not throw: give `text` to the model. */
  call(input: unknown, context?: CallContext): Promise<CallResult<Result>>;
  /** Takes up an execution that was held, in this process or any other. */
  resume(execution: string, context?: CallContext): Promise<CallResult<Result>>;
}

/** Puts a tool behind Paraaf: it runs only from a claim, once, with the claimed arguments. */
export function guard<Args = JsonObject, Result = unknown>(
  tool: Tool<Args, Result>,
  options: GuardOptions,
): GuardedTool<Result> {
  const { name, title, description, inputSchema, annotations, _meta } = tool;
  if (typeof inputSchema !== "object" || inputSchema === null) {
    throw new TypeError(`${name} needs an inputSchema: the JSON Schema that OpenAI's format calls parameters.`);
  }
  if (!options) throw new TypeError(`The guard of ${name} needs { client, provider } as its second argument.`);
  if ("~standard" in inputSchema && !("properties" in inputSchema)) {
    throw new TypeError(`The inputSchema of ${name} must be a JSON Schema. For zod, pass z.toJSONSchema(schema).`);
  }
  const definition = { name, title, description, inputSchema: { ...inputSchema } as JsonObject, annotations, _meta };
  const gate = new ToolGate(definition, options);
  const runner: Runner<Result> = {
    execute: (args, context) => tool.execute(args as Args, context),
    outcomeOf: tool.outcomeOf,
  };
  return {
    definition: gate.definition,
    call: (input, context = {}) => gate.call(input, context, runner),
    resume: (execution, context = {}) => gate.resume(execution, context, runner),
  };
}
