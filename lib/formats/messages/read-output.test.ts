import { describe, expect, test } from "vitest";
import { readMessages } from "./read-messages";
import { readOutput } from "./read-output";

const text = (words: string) => ({ type: "text", text: words });
const valuesOf = (output) => readOutput(output).contents.map(({ text, json }) => json ?? `prose: ${text}`);

describe("contents", () => {
  const order = { id: "A1" };
  const orderText = JSON.stringify(order);

  test.each([
    ["an MCP result", { content: [text(orderText)], structuredContent: order }, [order]],
    ["an MCP result as text", JSON.stringify({ content: [text(orderText)], isError: false }), [order]],
    [
      "prose beside structuredContent",
      { content: [text("Found it")], structuredContent: order },
      ["prose: Found it", order],
    ],
    [
      "a list sent as several blocks",
      [text(orderText), text("Done"), text(orderText)],
      ["prose: Done", [order, order]],
    ],
    ["JSON that was encoded twice", JSON.stringify(orderText), [order]],
    ["a long id", '{"id": 1234567890123456789}', [{ id: "1234567890123456789" }]],
    ["records that have a type", '[{"type":"text","text":"Hi","to":"Bo"}]', [[{ type: "text", text: "Hi", to: "Bo" }]]],
    ["a record that has content", '{"content":[{"type":"shirt"}]}', [{ content: [{ type: "shirt" }] }]],
    ["nothing", undefined, ["prose: "]],
  ])("%s", (_, output, values) => expect(valuesOf(output)).toEqual(values));

  test("files in a result are attachments", () => {
    const output = readOutput([
      { type: "resource", resource: { text: "Pay NL01" } },
      { type: "image", data: "AAAA" },
    ]);
    expect(output.contents).toEqual([{ text: "" }]);
    expect(output.attachments.map((attachment) => attachment.text)).toEqual(["Pay NL01", ""]);
  });
});

describe("errors", () => {
  test.each([
    "Error: no order A1",
    "  ERROR - no order A1",
    "[Error] no order A1",
    "Error executing tool find: no order A1",
    "ValueError: no order A1",
    "MCP error -32602: no order A1",
    "Validation error: no order A1",
    "<tool_use_error>no order A1</tool_use_error>",
    "An error occurred while running the tool. Please try again.",
    "Traceback (most recent call last):\n  A1",
    "Failed to find A1",
    "404 Not Found",
    "Fout: geen bestelling A1",
    '"Error: no order A1"',
    '{"error": "not found", "order": "A1"}',
    '{"code": 7, "error": {"message": "no order A1"}}',
    '[{"error": "no order A1"}]',
    '{"order": "A1", "success": false}',
    '{"status": "error", "message": "no order A1"}',
    '{"type": "about:blank", "status": 404, "detail": "no order A1"}',
    '{"data": null, "errors": [{"message": "no order A1"}]}',
    '{"content": [{"type": "text", "text": "A1"}], "isError": true}',
  ])("%s is one", (output) => expect(readOutput(output).error).toBe(true));

  test.each([
    "Errors are rare on line A1",
    "Error rate is 2%",
    "No error: all is well",
    "Order A1\nError: the second parcel is late",
    "404 Elm Street",
    '{"error": null, "id": "A1"}',
    '{"error": false, "id": "A1"}',
    '{"error": "", "errors": []}',
    '{"error": 0.02, "mean": 5}',
    '{"job": "A1", "status": "failed", "error": "disk full"}',
    '{"host": "A1", "status": "error"}',
    '{"data": {"id": "A1"}, "errors": [{"message": "one field is missing"}]}',
    '{"status": 200, "message": "A1"}',
  ])("%s is not", (output) => expect(readOutput(output).error).toBe(false));

  test.each([
    { role: "tool", content: "A1", is_error: true },
    { type: "tool", content: "A1", status: "error" },
    { role: "user", content: [{ type: "tool_result", content: "A1", is_error: true }] },
    { role: "tool", content: [{ type: "tool-result", output: { type: "error-json", value: { id: "A1" } } }] },
    { role: "tool", content: [{ type: "tool-result", output: { type: "execution-denied", reason: "A1" } }] },
    { type: "function_call_result", status: "incomplete", output: "A1" },
  ])("%j is flagged as one", (message) => {
    expect(readMessages([message])).toMatchObject([{ kind: "result", error: true }]);
  });
});
