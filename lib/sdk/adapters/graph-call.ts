import { AIMessage, ToolMessage, type BaseMessage, type ToolCall } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { interrupt, isCommand, type Command } from "@langchain/langgraph";
import type { JsonObject } from "@/lib/contract/json";
import type { CallResult, Execute, NotRun } from "../guard/call-result";
import { ToolGate } from "../guard/gate";
import { merged, type CallContext } from "../guard/options";
import type { Recorded } from "../guard/run-once";
import { resultText } from "../guard/tell-model";
import { definitionOf, type AdapterOptions } from "./adapter-options";
import { asTool, isInsideGuardedTool } from "./delegation";
import { withNotePart } from "./text-parts";

/** What LangGraph knows of the run in which a tool is called. */
export interface GraphRuntime {
  state?: unknown;
  context?: unknown;
  configurable?: Record<string, unknown>;
  signal?: AbortSignal;
}

export interface GraphOptions extends AdapterOptions<GraphRuntime> {
  /** Interrupt the graph while a call is held, in place of waiting. It needs a checkpointer. */
  interrupt?: boolean;
}

export type ToolReply = ToolMessage | Command;

/** Unless told so, OpenAI's Responses API makes every field required, and the model must invent what it lacks. */
export const NOT_STRICT: object = { strict: false };

export function gateFor(tool: StructuredToolInterface, options: GraphOptions): ToolGate {
  return new ToolGate(definitionOf(tool.name, tool.description, toJsonSchema(tool.schema), options), options);
}

/** Only what is judged, so that a message reads the same before and after a checkpoint, and a replay keeps its key. */
function plainMessage(message: BaseMessage): object {
  const { type, content, additional_kwargs: extra } = message;
  if (AIMessage.isInstance(message)) {
    return { type, content, tool_calls: message.tool_calls?.map(({ id, name, args }) => ({ id, name, args })) };
  }
  if (ToolMessage.isInstance(message)) {
    return { type, content, tool_call_id: message.tool_call_id, name: message.name, status: message.status };
  }
  const role = "role" in message ? message.role : undefined;
  return {
    type,
    role,
    content,
    ...(Boolean(extra.lc_source) && { additional_kwargs: { lc_source: extra.lc_source } }),
  };
}

/** Up to the turn that made the call: on a replay, the results of its siblings may follow it. */
function conversationIn(state: unknown): object[] {
  const held = Array.isArray(state) ? state : (state as { messages?: unknown } | undefined)?.messages;
  const messages = (Array.isArray(held) ? held : []) as BaseMessage[];
  const end = messages.findLastIndex((message) => !ToolMessage.isInstance(message)) + 1;
  return messages.slice(0, end).map((message) => ("additional_kwargs" in message ? plainMessage(message) : message));
}

function outcomeOf(reply: ToolReply): Recorded {
  if (isCommand(reply)) return { status: "succeeded" };
  return { status: reply.status === "error" ? "failed" : "succeeded", result: reply.content };
}

function withNote(content: unknown, note: string): ToolMessage["content"] {
  return Array.isArray(content) ? [...content, ...withNotePart("", note)] : withNotePart(content, note);
}

function replyTo(call: ToolCall, result: CallResult<ToolReply>): ToolReply {
  const address = { tool_call_id: call.id ?? "", name: call.name };
  if (result.kind === "not_run" || result.kind === "threw") {
    return new ToolMessage({ ...address, status: "error", content: result.text });
  }
  const status = result.status === "failed" ? "error" : "success";
  if (result.kind === "replayed") {
    return new ToolMessage({ ...address, status, content: withNote(result.result, result.note ?? "") });
  }
  if (result.note === null || isCommand(result.result)) return result.result;
  const { content, artifact, metadata } = result.result;
  return new ToolMessage({ ...address, status, artifact, metadata, content: withNote(content, result.note) });
}

/** LangChain wraps a tool's output only where the call has an id. */
export function asReply(output: unknown, call: ToolCall): ToolReply {
  if (ToolMessage.isInstance(output) || isCommand(output)) return output as ToolReply;
  return new ToolMessage({ tool_call_id: call.id ?? "", name: call.name, content: resultText(output) });
}

function waitsForPeople({ status, output }: NotRun, askUser: boolean | undefined): boolean {
  return status === "pending" ? !(askUser && output.paraaf.questions) : status === "scheduled" || status === "running";
}

/**
 * A namespace lists the nodes that a graph runs inside, its own last, each as NAME:ID. A subgraph that is itself a
 * node reads the real conversation, so only a node that runs tools counts: one named as LangGraph's are, or as this one.
 */
function isInsideTool({ configurable }: GraphRuntime): boolean {
  const nodes = String(configurable?.checkpoint_ns ?? "")
    .split("|")
    .map((part) => part.split(":")[0]);
  const own = nodes.pop();
  return isInsideGuardedTool() || nodes.some((node) => node === "tools" || node === own);
}

/** Runs one call of a graph through its gate, and gives the one reply that the call must have. */
export async function callInGraph(
  gate: ToolGate,
  call: ToolCall,
  runtime: GraphRuntime,
  options: GraphOptions,
  execute: Execute<ToolReply, JsonObject>,
): Promise<ToolReply> {
  const thread = runtime.configurable?.thread_id;
  const context = merged<CallContext>(
    { conversation: thread === undefined ? undefined : String(thread), waitSeconds: options.interrupt ? 0 : undefined },
    { delegated: options.delegated ?? isInsideTool(runtime) },
    { conversation: options.conversation, waitSeconds: options.waitSeconds, askUser: options.askUser },
    options.context?.(runtime),
    { messages: conversationIn(runtime.state), callId: call.id, signal: runtime.signal },
  );
  const result = await gate.call(call.args, context, {
    execute: (...given) => asTool(() => execute(...given)),
    outcomeOf,
  });
  if (options.interrupt && result.kind === "not_run" && waitsForPeople(result, context.askUser)) {
    // On a resume the node runs again, and `interrupt` returns once for each earlier resume before it throws.
    // What it returns grants nothing: only the record does.
    for (;;) interrupt({ paraaf: { ...result.output.paraaf, tool: call.name } });
  }
  return replyTo(call, result);
}
