import { expect, test } from "vitest";
import { objectOf, orderTool, text, toolOf } from "../testing/cases";
import { toolFault } from "./tool-fault";

test.each([
  ["no fields", {}],
  ["no type", { properties: { a: text } }],
  ["a union at the top", { anyOf: [objectOf({ a: text })] }],
  ["unknown keywords and formats", objectOf({ a: { type: "integer", format: "int32", example: 3 } })],
  ["a field named like a keyword", objectOf({ $ref: text, type: text, pattern: text })],
  ["an escaped reference", { ...objectOf({ a: { $ref: "#/definitions/a~1b%20c" } }), definitions: { "a/b c": text } }],
])("accepts %s", (_, schema) => {
  expect(toolFault(toolOf(schema))).toBeNull();
});

test.each([
  ["example values", { image: "nginx", detach: true }, /must describe an object/],
  ["a list", { type: "array" }, /must describe an object/],
  ["a type from another language", objectOf({ a: { type: "dict" } }), /^inputSchema\/properties\/a\/type is "dict"/],
  ["a text for a schema", objectOf({ a: "string" }), /properties\/a must be a schema/],
  ["required as a flag", objectOf({ a: { required: true } }), /a\/required must be a list/],
  ["a broken pattern", objectOf({ a: { pattern: "(" } }), /a\/pattern is not a regular expression/],
  ["a bound that is no number", objectOf({ a: { minimum: "1" } }), /minimum/],
  ["a remote reference", objectOf({ a: { $ref: "https://example.com/a.json" } }), /Nothing is fetched/],
  ["an inherited name", objectOf({ a: { $ref: "#/constructor" } }), /not in this schema/],
  [
    "a circle",
    { ...objectOf({ a: { $ref: "#/$defs/a" } }), $defs: { a: { anyOf: [{ $ref: "#/$defs/a" }] } } },
    /\$defs\/a refers to itself/,
  ],
])("names the fault of %s", (_, schema, fault) => {
  expect(toolFault(toolOf(schema))).toMatch(fault);
});

test("more labels than a person could go through are a fault", () => {
  expect(toolFault(orderTool({}, { description: "[confirm] Sure?".repeat(201) }))).toMatch(/200 labels/);
});

test("effects that cannot be read are a fault, not a tool with none", () => {
  expect(toolFault(orderTool({}, { _meta: { "paraaf/effects": { sends: true } } }))).toMatch(/list of texts/);
});
