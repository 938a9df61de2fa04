import { isStructuredTool, type StructuredToolInterface } from "@langchain/core/tools";
import { createMiddleware, ToolMessage, type AgentMiddleware } from "langchain";
import type { ToolGate } from "../guard/gate";
import { notRun } from "../guard/tell-model";
import { asReply, callInGraph, gateFor, NOT_STRICT, type GraphOptions } from "./graph-call";

export type { GraphOptions, GraphRuntime } from "./graph-call";

/** Puts every tool that a `createAgent` agent runs behind Paraaf. List it last, so that nothing edits a claimed call. */
export function paraafMiddleware(options: GraphOptions): AgentMiddleware {
  const gates = new WeakMap<object, ToolGate>();
  const gateOf = (tool: StructuredToolInterface): ToolGate => {
    const gate = gates.get(tool) ?? gateFor(tool, options);
    gates.set(tool, gate);
    return gate;
  };

  return createMiddleware({
    name: "Paraaf",
    wrapModelCall(request, handler) {
      // LangChain refuses another instance of a registered tool, so the model gets a plain definition.
      const tools = request.tools.map((tool) => {
        if (!isStructuredTool(tool)) return tool;
        const { name, description, inputSchema } = gateOf(tool).definition;
        return { type: "function", function: { name, description, parameters: inputSchema } };
      });
      return handler({ ...request, tools, modelSettings: { ...request.modelSettings, ...NOT_STRICT } });
    },
    wrapToolCall(request, handler) {
      const { tool, toolCall: call } = request;
      if (!tool || !isStructuredTool(tool)) {
        const { text } = notRun("invalid", `There is no tool named ${call.name}.`, null);
        return new ToolMessage({ tool_call_id: call.id ?? "", name: call.name, status: "error", content: text });
      }
      const runtime = { ...request.runtime, state: request.state };
      return callInGraph(gateOf(tool), call, runtime, options, async (args) =>
        asReply(await handler({ ...request, toolCall: { ...call, args } }), call),
      );
    },
  });
}
