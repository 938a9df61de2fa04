import type { BaseChatModel, BindToolsInput } from "@langchain/core/language_models/chat_models";
import type { ToolCall } from "@langchain/core/messages";
import { DynamicStructuredTool, type StructuredToolInterface, type ToolRunnableConfig } from "@langchain/core/tools";
import { asReply, callInGraph, gateFor, NOT_STRICT, type GraphOptions, type GraphRuntime } from "./graph-call";

export type { GraphOptions, GraphRuntime } from "./graph-call";

function guardTool(tool: StructuredToolInterface, options: GraphOptions): DynamicStructuredTool {
  const gate = gateFor(tool, options);
  return new DynamicStructuredTool({
    name: tool.name,
    description: gate.definition.description,
    schema: gate.definition.inputSchema,
    returnDirect: tool.returnDirect,
    func(args: ToolCall["args"], _runManager, given) {
      const config = (given ?? {}) as ToolRunnableConfig & GraphRuntime;
      const call: ToolCall = { type: "tool_call", id: config.toolCall?.id, name: tool.name, args };
      return callInGraph(gate, call, config, options, async (claimed, paraaf) => {
        const toolCall = { ...call, args: claimed };
        const configurable = { ...config.configurable, paraaf };
        return asReply(await tool.invoke(toolCall, { ...config, toolCall, configurable }), call);
      });
    },
  });
}

/** Puts tools behind Paraaf. Give what it returns to both `bindTools` and the ToolNode. */
export function guardTools(tools: readonly StructuredToolInterface[], options: GraphOptions): DynamicStructuredTool[] {
  return tools.map((tool) => guardTool(tool, options));
}

/** The model's own `bindTools`, with strict mode off. A LangChain tool has no way to ask for that itself. */
export function bindTools(
  model: BaseChatModel,
  tools: BindToolsInput[],
  settings: object = {},
): ReturnType<NonNullable<BaseChatModel["bindTools"]>> {
  if (!model.bindTools) throw new TypeError("This model cannot call tools.");
  return model.bindTools(tools, { ...settings, ...NOT_STRICT });
}
