// For each framework, a model that makes the given calls in its first turn and then says "Done".
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { MockLanguageModelV3 } from "ai/test";

export interface ScriptedCall {
  id: string;
  name: string;
  input: object;
}

/** `prompt` is the newest one, and `tools` is what the model was offered. */
export function aiSdkModel(calls: ScriptedCall[]) {
  const usage = { inputTokens: {}, outputTokens: {} };
  const parts = calls.map(({ id, name, input }) => ({
    type: "tool-call",
    toolCallId: id,
    toolName: name,
    input: JSON.stringify(input),
  }));
  const model = new MockLanguageModelV3({
    doGenerate: async () => {
      const isFirst = model.doGenerateCalls.length === 1;
      const finishReason = { unified: isFirst ? "tool-calls" : "stop" };
      return { content: isFirst ? parts : [{ type: "text", text: "Done" }], finishReason, usage, warnings: [] };
    },
  });
  return { model, prompt: () => model.doGenerateCalls.at(-1)!.prompt, tools: () => model.doGenerateCalls[0].tools };
}

export function langChainModel(calls: ScriptedCall[]) {
  const seen = { prompts: [], tools: [] };
  class Scripted extends BaseChatModel {
    _llmType() {
      return "scripted";
    }

    bindTools(tools) {
      seen.tools = tools.map((tool) => convertToOpenAITool(tool));
      return this;
    }

    async _generate(messages) {
      const tool_calls = calls.map(({ id, name, input }) => ({ id, name, args: input }));
      const message = new AIMessage(seen.prompts.push(messages) === 1 ? { content: "", tool_calls } : "Done");
      return { generations: [{ message, text: "" }] };
    }
  }
  return { model: new Scripted({}), prompt: () => seen.prompts.at(-1), tools: () => seen.tools };
}

export function agentsModel(calls: ScriptedCall[]) {
  const items = calls.map(({ id, name, input }) => functionCall(name, JSON.stringify(input), { callId: id }));
  const model = new ScriptedModel([items, [assistantMessage("Done")]]);
  return { model, prompt: () => model.calls.at(-1)!.request.input, tools: () => model.calls[0].request.tools };
}
