import fc from "fast-check";
import { expect, test } from "vitest";
import { watchLimits } from "./watch-limits";

function feed(text: string, chunkSize: number) {
  const watch = watchLimits();
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += chunkSize) watch(bytes.subarray(start, start + chunkSize));
}

const nested = (levels: number, inner: unknown): unknown => (levels === 0 ? inner : [nested(levels - 1, inner)]);

test("each limit holds to the unit, whatever the strings hold and wherever the chunks break", () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\,:[]{}é😀a') });
  fc.assert(
    fc.property(awkward, fc.integer({ min: 1, max: 9000 }), (text, chunkSize) => {
      const bodies = {
        "2000 slots": (over: number) => ({
          [text]: text,
          arguments: { [text]: Array(1999 + over).fill(text), last: {} },
        }),
        "10000 messages": (over: number) => ({
          tool: "messages",
          messages: Array(10_000 + over).fill({ a: text, b: 1 }),
        }),
        "64 levels": (over: number) => ({ state: nested(63 + over, text) }),
      };
      for (const [limit, body] of Object.entries(bodies)) {
        feed(JSON.stringify(body(0)), chunkSize);
        expect(() => feed(JSON.stringify(body(1)), chunkSize)).toThrow(limit);
      }
    }),
    { seed: 7, numRuns: 25 },
  );
});

test("the same keys deeper down are not counted", () => {
  const many = Array(10_001).fill(1);
  expect(() =>
    feed(JSON.stringify({ state: { arguments: many, messages: many }, argumentsToo: many }), 512),
  ).not.toThrow();
});
