import fc from "fast-check";
import { expect, test } from "vitest";
import { readTools } from "./read-tools";

const schema = { type: "object", properties: { city: { type: "string" } } };
const named = { name: "book", description: "Book it." };
const book = { ...named, inputSchema: schema };

test.each([
  ["MCP", { tools: [book], nextCursor: "2" }],
  ["JSON-RPC", { jsonrpc: "2.0", id: 1, result: { tools: [book] } }],
  ["OpenAI chat", [{ type: "function", function: { ...named, parameters: schema, strict: true } }]],
  ["OpenAI Responses", [{ type: "function", ...named, parameters: schema }]],
  ["Anthropic", [{ ...named, input_schema: schema, cache_control: { type: "ephemeral" } }]],
])("reads a list from %s", (_, body) => expect(readTools(body)).toEqual({ tools: [book], invalid: [] }));

test("keeps the title, annotations and _meta", () => {
  const tool = { ...book, title: "Book", annotations: { readOnlyHint: true }, _meta: { "paraaf/effects": ["booked"] } };
  expect(readTools([tool])?.tools).toEqual([tool]);
});

test("gives an OpenAI function without parameters an empty schema", () => {
  const [tool] = readTools([{ type: "function", function: { name: "ping" } }])!.tools;
  expect(tool).toEqual({ name: "ping", inputSchema: { type: "object", properties: {} } });
});

test.each([
  [{ ...book, name: "a\u001b[2Jb" }, "a\uFFFD[2Jb", "control"],
  [{ ...book, name: "pay\u202e" }, "pay\uFFFD", "invisible"],
  [{ ...book, name: "x".repeat(129) }, "x".repeat(128), "longer"],
  [{ inputSchema: schema }, "(tool 1)", "no name"],
  [{ type: "web_search" }, "(tool 1)", "not a function"],
  [{ name: "a", inputSchema: "{}" }, "a", "JSON Schema object"],
  [{ name: "a", input_Schema: schema }, "a", "no inputSchema"],
  [{ ...book, name: "a", description: ["[confirm]"] }, "a", "description"],
  ["book", "(tool 1)", "must be an object"],
])("names the fault of %j, and reads the rest", (tool, name, detail) => {
  expect(readTools([tool, book])).toEqual({
    tools: [book],
    invalid: [{ name, detail: expect.stringContaining(detail) }],
  });
});

test("takes neither of two tools with one name", () => {
  const { tools, invalid } = readTools([book, { ...book, annotations: { readOnlyHint: true } }])!;
  expect([tools, invalid.map(({ name }) => name)]).toEqual([[], ["book", "book"]]);
});

test.each([null, "tools", {}, book, { tools: {} }])("finds no list in %j", (body) =>
  expect(readTools(body)).toBeNull(),
);

test("accounts for every entry of any list", () => {
  const field = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("function", "book", schema));
  const keys = fc.constantFrom("type", "name", "function", "parameters", "inputSchema", "description", "_meta");
  const property = fc.property(fc.array(fc.dictionary(keys, field)), (list) => {
    const { tools, invalid } = readTools(list)!;
    expect(tools.length + invalid.length).toBe(list.length);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test.each([
  [
    "Bedrock",
    {
      toolConfig: {
        tools: [{ toolSpec: { name: "pay", inputSchema: { json: { type: "object" } } } }, { cachePoint: {} }],
      },
    },
  ],
  ["an OpenAI namespace", [{ type: "namespace", name: "bank", tools: [{ type: "function", name: "pay" }] }]],
  ["Gemini", [{ functionDeclarations: [{ name: "pay", parametersJsonSchema: { type: "object" } }] }]],
])("reads the tools of %s", (_, list) => {
  expect(readTools(list)).toMatchObject({ tools: [{ name: "pay", inputSchema: { type: "object" } }], invalid: [] });
});

test("turns Gemini's own schemas into JSON Schema, and leaves the names of fields alone", () => {
  const properties = {
    seat_count: { type: "INTEGER", enum: ["1", "2"], description: null },
    type: { type: "ARRAY", max_items: "3", items: { any_of: [{ type: "STRING" }] } },
  };
  expect(readTools([{ name: "book", parameters: { type: "OBJECT", properties } }])?.tools[0]?.inputSchema).toEqual({
    type: "object",
    properties: {
      seat_count: { type: "integer", enum: [1, 2] },
      type: { type: "array", maxItems: 3, items: { anyOf: [{ type: "string" }] } },
    },
  });
});
