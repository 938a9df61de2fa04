import { expect, test } from "vitest";
import type { Message } from "../messages";
import { scriptedEndpoint } from "../testing/scripted-endpoint";
import { render } from "./chatml";
import { rawModel } from "./raw-model";
import { readWrittenCalls } from "./read-calls";
import { SMOLLM2 } from "./smollm2-template";

const TOOLS = [{ name: "add", description: "Adds", inputSchema: { type: "object" } }];
const HI: Message = { role: "user", content: "Hi" };
const replyOf = (text: string) => render(SMOLLM2, [{ role: "assistant", content: "", ...readWrittenCalls(text) }], []);

test("the tools are one list in the system turn, before the conversation's own text", () => {
  const prompt = render(SMOLLM2, [{ role: "system", content: "Be brief." }, HI], TOOLS);
  expect(prompt).toContain(
    '<tools>[{"type": "function", "function": {"name": "add", "description": "Adds", "parameters": {"type": "object"}}}]</tools>',
  );
  expect(prompt).toContain("]</tool_call>\n\nBe brief.<|im_end|>\n<|im_start|>user\nHi<|im_end|>");
});

test.each([
  ["two calls", '<tool_call>[{"name": "add", "arguments": {"a": 1}}, {"name": "add", "arguments": {}}]</tool_call>'],
  ["a broken call", '<tool_call>[{"name": "add", "arguments": {"a": "1}}]</tool_call>'],
])("a reply with %s is shown back as it was written", (_, text) => {
  expect(replyOf(text)).toContain(`assistant\n${text}<|im_end|>`);
});

test("a prefill opens the list, and the reply is read as its rest", async () => {
  const { baseUrl, requests } = await scriptedEndpoint([" 2}}]</tool_call>"]);
  const model = rawModel({ baseUrl, model: "scripted", maxTokens: 9, timeoutSeconds: 50 }, "smollm2");
  const prefill = { name: "add", given: { a: 1 }, lastArgument: "b" };
  const { calls } = await model({ messages: [HI], tools: TOOLS, temperature: 0, prefill });
  expect(requests[0]!.prompt).toMatch(/assistant\n<tool_call>\[\{"name": "add", "arguments": \{"a": 1, "b":$/);
  expect(calls).toEqual([{ id: "", name: "add", arguments: { a: 1, b: 2 } }]);
});

test("a result has no tag for the model to copy", () => {
  const prompt = render(SMOLLM2, [{ role: "tool", callId: "1", content: "3" }], []);
  expect(prompt).toContain("<|im_start|>user\nThe tool answered: 3<|im_end|>");
});
