import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyEntry, entryFor } from "./entry";
import { inputsFor } from "./input-kinds";
import { readEntry } from "./read-entry";

const shapeOf = (schema) => ({ name: "x", schema, required: false });
const line = (text) => ({ kind: "line", text });

test.each([
  [{ type: "integer" }, undefined, ["number"], []],
  [{ type: "string", format: "date" }, undefined, ["date"], []],
  [{ type: "string" }, "two\nlines", ["text"], []],
  [{ enum: ["a", 1] }, undefined, ["choice"], ["a", 1]],
  [{ type: ["boolean", "null"] }, undefined, ["choice"], [true, false]],
  [{ oneOf: [{ const: "low" }, { const: "high" }] }, undefined, ["choice"], ["low", "high"]],
  [{ anyOf: [{ type: "string" }, { type: "number" }] }, 5, ["number", "line"], []],
  [{ type: "array", items: { type: "string" } }, undefined, ["rows"], []],
  [{ properties: { a: {} } }, undefined, ["record"], []],
  [{ $ref: "https://example.com/x" }, undefined, ["line", "number", "record", "rows", "choice"], [true, false]],
])("%j with draft %j gets %j", (schema, draft, kinds, choices) => {
  const inputs = inputsFor(shapeOf(schema), draft);
  expect([inputs.map(({ kind }) => kind), inputs.flatMap((input) => input.choices)]).toEqual([kinds, choices]);
});

test("of two kinds of record, the one with the value's fields comes first", () => {
  const anyOf = [{ properties: { iban: {} } }, { properties: { card: {}, expires: {} } }];
  expect(inputsFor(shapeOf({ anyOf }), { card: "4242" })[0].schema).toEqual(anyOf[1]);
});

test.each([
  ["number", "19.90", "en", { value: 19.9 }],
  ["number", "19,99", "nl", { value: 19.99 }],
  ["number", "1.250", "en", { value: 1.25 }],
  ["number", "1,250", "en", { fault: "ambiguousNumber" }],
  ["number", "1.250", "nl", { fault: "ambiguousNumber" }],
  ["number", "1.250", "de-DE", { fault: "ambiguousNumber" }],
  ["number", "0x10", "en", { fault: "notNumber" }],
  ["number", "1234567890123456789", "en", { fault: "unsafeNumber" }],
  ["line", " 1234567890123456789 ", "en", { value: "1234567890123456789" }],
  ["text", " kept\n", "en", { value: " kept\n" }],
  ["choice", "false", "en", { value: false }],
  ["line", "  ", "en", null],
])("%s %j in %s reads as %j", (kind, text, locale, reading) => {
  expect(readEntry({ kind, text }, locale)).toEqual(reading);
});

test("empty rows and fields are left out, and a fault says where it is", () => {
  const row = (count) => ({ kind: "record", fields: [{ name: "count", entry: { kind: "number", text: count } }] });
  expect(readEntry({ kind: "rows", rows: [row("1"), row(""), line("a")] }, "en")).toEqual({
    value: [{ count: 1 }, "a"],
  });
  expect(readEntry({ kind: "rows", rows: [row("1"), row("x")] }, "en")).toEqual({ fault: "notNumber", at: "/1/count" });
  const [list] = inputsFor(shapeOf({ type: "array", items: { type: "object" } }));
  expect(readEntry(emptyEntry(list), "en")).toBeNull();
  expect(readEntry({ kind: "rows", rows: [] }, "en")).toEqual({ value: [] });
});

test.each([
  [["a", "a"], "sameName"],
  [["a", ""], "noName"],
])("fields named %j are refused", (names, fault) => {
  expect(readEntry({ kind: "record", fields: names.map((name) => ({ name, entry: line("x") })) }, "en")).toEqual({
    fault,
  });
});

test("a value that is opened for a change, and not edited, stays exactly as it is", () => {
  const schemas = [
    {},
    { type: "string", format: "date-time" },
    { type: "number" },
    { type: "array" },
    { type: "object" },
  ];
  fc.assert(
    fc.property(fc.constantFrom(...schemas), fc.jsonValue({ maxDepth: 3 }), (schema, value) => {
      fc.pre(!JSON.stringify(value).includes('"":'));
      expect(readEntry(entryFor(shapeOf(schema), value), "en")).toEqual({ value });
    }),
    { seed: 7 },
  );
});

test.each([
  ["2027-01-10T09:00:00", "2027-01-10T10:30:00"],
  ["2027-01-10T09:00:00Z", "2027-01-10T10:30:00Z"],
  ["2027-01-10T09:00:00.000+05:30", "2027-01-10T10:30:00+05:30"],
])("%s is shown in the picker, and keeps its zone when it is edited", (before, value) => {
  const { untouched, ...entry } = entryFor(shapeOf({ type: "string", format: "date-time" }), before);
  expect([untouched, entry.text]).toEqual([before, "2027-01-10T09:00:00"]);
  expect(readEntry({ ...entry, text: "2027-01-10T10:30" }, "en")).toEqual({ value });
});

test.each(["date", "date-time"])("a %s that no picker can show gets a line", (format) => {
  expect(entryFor(shapeOf({ type: "string", format }), "next Friday")).toMatchObject(line("next Friday"));
});
