import fc from "fast-check";
import { expect, test } from "vitest";
import { readCall, readWrittenCalls } from "./read-calls";

const CALL = '{"name": "a", "arguments": {"x": 1}}';
const read = (reply: string) => readWrittenCalls(reply).calls.map((call) => call.broken?.fault ?? call.arguments);

test.each([
  ["both tags", `<tool_call>\n${CALL}\n</tool_call>`, 1],
  ["no closing tag", `<tool_call>\n${CALL}\n`, 1],
  ["no closing tags between calls", `<tool_call>\n${CALL}\n<tool_call>\n${CALL}`, 2],
  ["no tags", CALL, 1],
  ["a list of calls", `<tool_call>[${CALL}, ${CALL}]</tool_call>`, 2],
  ["an empty list", "<tool_call>[]</tool_call>", 0],
  ["a Markdown fence for tags", `\`\`\`json\n${CALL}\n\`\`\``, 1],
  ["arguments as text", '<tool_call>{"name": "a", "arguments": "{\\"x\\": 1}"}', 1],
  ["a made-up result after it", `<tool_call>${CALL}</tool_call>\n<tool_response>ok</tool_response>`, 1],
])("a reply with %s is read", (_, reply, count) => expect(read(reply)).toEqual(Array(count).fill({ x: 1 })));

test("tags inside a string are content", () => {
  const x = "</tool_call> and <tool_call>";
  expect(read(`<tool_call>{"name": "a", "arguments": {"x": "${x}"}}</tool_call>`)).toEqual([{ x }]);
});

test("a broken call does not swallow the next", () => {
  expect(read(`<tool_call>{"name": "a", </tool_call><tool_call>${CALL}`)).toEqual([
    expect.stringContaining("at position 13"),
    { x: 1 },
  ]);
});

test.each([
  ['{"x": 1, "x": 2}', "appears twice"],
  ['{"id": 12345678901234567890}', "Send it as a string"],
  ["[1]", "A call is"],
  ['{}, "name": "b"', "at position 2"],
])("the arguments %s are refused", (json, fault) => expect(readCall("a", json).broken?.fault).toContain(fault));

const SEEDED = { seed: 7, numRuns: 2000 };
const piece = fc.constantFrom("<tool_call>", "</tool_call>", CALL, '"name":', "```", "\ud800", ...'{}[]",:\\\n1a');

test("calls are read back whatever their strings hold, closed or not", () => {
  const call = fc.tuple(
    fc.string({ unit: piece }).map((x) => x.toWellFormed()),
    fc.boolean(),
  );
  const property = fc.property(fc.array(call, { maxLength: 3 }), (calls) => {
    const written = calls.map(
      ([x, closed]) => `<tool_call>${JSON.stringify({ name: "a", arguments: { x } })}${closed ? "</tool_call>" : ""}`,
    );
    expect(read(written.join("\n"))).toEqual(calls.map(([x]) => ({ x })));
  });
  fc.assert(property, SEEDED);
});

test("whatever follows an opening tag is a call, an empty list, or a fault with no arguments", () => {
  const property = fc.property(fc.string({ unit: piece, maxLength: 20 }), (rest) => {
    const { calls } = readWrittenCalls(`<tool_call>${rest}`);
    if (!/^\s*\[\s*\]/.test(rest)) expect(calls).not.toEqual([]);
    for (const call of calls) expect(call.arguments).toEqual(call.broken ? {} : { x: 1 });
  });
  fc.assert(property, SEEDED);
});

test("a list that ends one brace short is read, and one that was cut off is not", () => {
  const call = '<tool_call>[{"name": "pay", "arguments": {"to": "Ann", "note": {"text": "rent"}}';
  expect(readWrittenCalls(`${call}]</tool_call>`).calls).toEqual([
    { id: "", name: "pay", arguments: { to: "Ann", note: { text: "rent" } } },
  ]);
  expect(readWrittenCalls(call).calls).toMatchObject([{ broken: {} }]);
});
