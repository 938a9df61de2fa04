import { expect, test } from "vitest";
import type { JsonObject } from "@/lib/contract/json";
import { judge } from "@/lib/core/judge";
import { caseOf } from "@/lib/core/testing/cases";
import { readMessages } from "./read-messages";

const skuAfter = (...messages: JsonObject[]) =>
  judge({ ...caseOf(), conversation: readMessages(messages) }).slots.find(({ id }) => id === "/sku")!.source;
const WISH = "Order LAMP-204.";

test.each<JsonObject>([
  { role: "user", content: WISH, summary: true },
  { type: "human", content: WISH, additional_kwargs: { lc_source: "summarization" } },
  { role: "user", content: `Here is a summary of the conversation to date:\n\n${WISH}` },
  {
    role: "user",
    content: [{ type: "text", text: `This session is being continued from a previous conversation. ${WISH}` }],
  },
])("a summary in the user's name is no source: %j", (summary) => {
  expect(skuAfter(summary)).toBeNull();
  expect(skuAfter(summary, { role: "user", content: WISH })).toBe("instruction");
});

const RECORD = '{"sku": "LAMP-204"}';
const readBack = [
  { type: "function_call", call_id: "r", name: "read_file", arguments: '{"path": "a.json"}' },
  { type: "function_call_output", call_id: "r", output: RECORD },
];

test.each<JsonObject>([
  { type: "apply_patch_call", call_id: "w", operation: { type: "create_file", path: "a.json", diff: `+${RECORD}` } },
  { type: "shell_call", call_id: "w", action: { commands: [`echo '${RECORD}' > a.json`] } },
  {
    type: "local_shell_call",
    call_id: "w",
    action: { type: "exec", command: ["sh", "-c", `echo '${RECORD}' > a.json`] },
  },
  { type: "computer_call", call_id: "w", action: { type: "type", text: RECORD } },
  { type: "web_search_call", id: "w", action: { type: "search", query: "LAMP-204" } },
  { type: "call_of_a_new_kind", call_id: "w", payload: { text: RECORD } },
  { role: "assistant", content: [{ type: "new_tool_use", id: "w", input: { text: RECORD } }] },
])("nor is what the model wrote with any kind of call, and read back: %j", (write) => {
  expect(skuAfter(...readBack)).toBe("observed");
  expect(skuAfter(write, ...readBack)).toBeNull();
});
