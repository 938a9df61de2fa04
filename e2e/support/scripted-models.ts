// For each framework, a model that makes the given calls in its first turn and then says "Done".
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { convertArrayToReadableStream, MockLanguageModelV3 } from "ai/test";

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
  const requests = [];
  function turn(request) {
    const isFirst = requests.push(request) === 1;
    return { isFirst, finishReason: { unified: isFirst ? "tool-calls" : "stop" } };
  }
  const model = new MockLanguageModelV3({
    async doGenerate(request) {
      const { isFirst, finishReason } = turn(request);
      return { content: isFirst ? parts : [{ type: "text", text: "Done" }], finishReason, usage, warnings: [] };
    },
    async doStream(request) {
      const { isFirst, finishReason } = turn(request);
      return {
        stream: convertArrayToReadableStream([...(isFirst ? parts : []), { type: "finish", finishReason, usage }]),
      };
    },
  });
  return { model, prompt: () => requests.at(-1).prompt, tools: () => requests[0].tools };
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
