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
