import { expect, test } from "vitest";
import { inputsFor } from "./input-kinds";
import { readEntry } from "./read-entry";

test.each([
  [{ type: "integer" }, undefined, ["number"], []],
  [{ type: "string", format: "date" }, undefined, ["date"], []],
  [{ type: "string" }, "two\nlines", ["text"], []],
  [{ enum: ["a", 1] }, undefined, ["choice"], ["a", 1]],
  [{ type: ["boolean", "null"] }, undefined, ["choice"], [true, false]],
  [{ oneOf: [{ const: "low" }, { const: "high" }] }, undefined, ["choice"], ["low", "high"]],
  [{ anyOf: [{ type: "string" }, { type: "number" }] }, 5, ["number", "line"], []],
  [{ type: "array", items: { type: "string" } }, undefined, ["list"], []],
  [{ properties: { a: {} } }, undefined, ["json"], []],
  [{ $ref: "https://example.com/x" }, undefined, ["line", "number", "json"], []],
])("%j with draft %j gets %j", (schema, draft, kinds, choices) => {
  expect(inputsFor({ name: "x", schema, required: false }, draft)).toEqual({ kinds, choices });
});

test.each([
  ["number", "19.90", "en", { value: 19.9 }],
  ["number", "19,99", "nl", { value: 19.99 }],
  ["number", "1.250", "en", { value: 1.25 }],
  ["number", "1,250", "en", { fault: "ambiguousNumber" }],
  ["number", "1.250", "nl", { fault: "ambiguousNumber" }],
  ["number", "0x10", "en", { fault: "notNumber" }],
  ["number", "1234567890123456789", "en", { fault: "unsafeNumber" }],
  ["line", " 1234567890123456789 ", "en", { value: "1234567890123456789" }],
  ["text", " kept\n", "en", { value: " kept\n" }],
  ["list", "a\n\n b ", "en", { value: ["a", "b"] }],
  ["numbers", "1\n2.5", "en", { value: [1, 2.5] }],
  ["numbers", "1\nx", "en", { fault: "notNumber" }],
  ["json", '{"id": "1234567890123456789", "n": 1e3}', "en", { value: { id: "1234567890123456789", n: 1000 } }],
  ["json", '{"id": 1234567890123456789}', "en", { fault: "unsafeNumber" }],
  ["json", "[1e999]", "en", { fault: "unsafeNumber" }],
  ["json", "{id}", "en", { fault: "notJson" }],
  ["choice", "false", "en", { value: false }],
  ["line", "  ", "en", null],
])("%s %j in %s reads as %j", (kind, text, language, reading) => {
  expect(readEntry({ kind, text }, language)).toEqual(reading);
});
