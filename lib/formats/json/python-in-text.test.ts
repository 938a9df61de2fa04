import fc from "fast-check";
import { expect, test } from "vitest";
import { readOutput } from "../messages/read-output";
import { pythonInText } from "./python-in-text";

test.each([
  ["{'id': 7, 'paid': True, 'note': None}", { id: 7, paid: true, note: null }],
  [`[{'name': "O'Neil", 'says': 'a "b" it\\'s True'}]`, [{ name: "O'Neil", says: `a "b" it's True` }]],
  ["{1: (2.5, -3), 2: ('a',)}", { 1: [2.5, -3], 2: ["a"] }],
  ["['a\\xa0b\\n\\\\', '\\U0001f600']", ["a\u00a0b\n\\", "😀"]],
  ["{'id': 12345678901234567890}", { id: "12345678901234567890" }],
])("reads %s", (text, value) => expect(pythonInText(text)).toEqual(value));

test.each(["{'a': 1} and more", "{'at': datetime.date(2030, 1, 1)}", "{'a', 'b'}", "['open", "'a'", "[note] hello"])(
  "%s stays text",
  (text) => expect(pythonInText(text)).toBeUndefined(),
);

test("a result that Python printed has whole fields, and can be an error", () => {
  expect(readOutput("{'id': 7}")).toMatchObject({ contents: [{ json: { id: 7 } }], error: false });
  expect(readOutput("{'error': 'no such order'}").error).toBe(true);
});

const SEEDED = { seed: 7, numRuns: 2000 };

function printed(value: unknown): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return `'${value.replace(/[\\']/g, "\\$&")}'`;
  if (Array.isArray(value)) return `[${value.map(printed).join(", ")}]`;
  if (typeof value !== "object") return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${printed(key)}: ${printed(field)}`);
  return `{${fields.join(", ")}}`;
}

test("any printed value is read back", () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 3 }), (value) => {
    expect(JSON.stringify(pythonInText(printed([value])))).toBe(JSON.stringify([value]));
  });
  fc.assert(property, SEEDED);
});

test("a damaged list is still a list, or stays text", () => {
  const noise = fc.constantFrom(..."{}[]()'\",:\\\n-e.", "", "\\x", "\\Uffffffff", "\ud800", "None", ",)");
  const property = fc.property(fc.jsonValue({ maxDepth: 3 }), fc.nat(), noise, (value, place, piece) => {
    const text = printed([value]);
    const at = 1 + (place % (text.length - 1));
    expect(pythonInText(text.slice(0, at) + piece + text.slice(at + 1)) ?? []).toBeInstanceOf(Array);
  });
  fc.assert(property, SEEDED);
});
