import { ElicitRequestFormParamsSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "vitest";
import { buildForm } from "./build-form";
import { readReplies } from "./read-replies";

const tool = {
  name: "order",
  title: "Place an order",
  inputSchema: {
    type: "object" as const,
    $defs: { line: { type: "object", properties: { count: { anyOf: [{ type: "integer" }, { type: "null" }] } } } },
    properties: {
      lines: { type: "array", items: { $ref: "#/$defs/line" } },
      size: { enum: ["small", "large"] },
      gift: { type: "boolean" },
      apiKey: { type: "string" },
      code: { type: "string", description: "The card's PIN" },
      loop: { $ref: "#/properties/loop" },
    },
  },
};
const formFor = (slots: string[], locale?: string) =>
  buildForm(tool, { url: "https://example.com/1", questions: slots.map((slot) => ({ slot, text: "Which?" })) }, locale);

test("each open value is a flat field of its own type", () => {
  const { params } = formFor(["/lines/1/count", "/size"], "nl-NL")!;
  expect(ElicitRequestFormParamsSchema.parse(params).requestedSchema.properties).toEqual({
    "lines/1/count": { type: "integer", title: "Which?" },
    size: { type: "string", title: "Which?", enum: ["small", "large"] },
  });
  expect(params.message).toMatch(/^Er ontbreken.*Place an order/);
});

test.each([
  "/apiKey",
  "/gift",
  "/code",
  "/lines",
  "/loop",
  "/unnamed",
  "/__proto__",
  "condition:required-1",
  "intent:tool",
])("%s is left to a reviewer", (slot) => expect(formFor([slot])).toBeNull());

test("only a reply to a question becomes the user's text, and it takes the guess's place", () => {
  const form = formFor(["/lines/1/count", "/size"])!;
  const draft = { lines: [{ count: 1 }, { count: 2 }], size: "small" };
  const content = { "lines/1/count": 5, size: " ", apiKey: "not asked" };
  const revision = readReplies(form, draft, { action: "accept", content })!;
  expect(revision.arguments).toEqual({ lines: [{ count: 1 }, { count: 5 }], size: "small" });
  expect(revision.messages!.filter(({ role }) => role === "user").map(({ content }) => content)).toEqual(["5"]);
  expect(readReplies(form, draft, { action: "accept", content: {} })).toBeNull();
});
