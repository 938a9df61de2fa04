import { describe, expect, test } from "vitest";
import { newFacts } from "../new-facts";
import { parseRules } from "../rules/parse-rules";
import { rejudge } from "../steps/rejudge";
import { isRetry, twinTest } from "./same-call";

const text = { type: "string" };
const line = { type: "object", properties: { sku: text, count: { type: "number", default: 1 } } };
const properties = {
  ...{ to: text, note: text, path: text, at: text, description: text, amount: {} },
  speed: { type: "string", default: "standard" },
  tags: { type: "array", items: text },
  lines: { type: "array", items: line },
};
const tool = { provider: "shop", definition: { name: "send", inputSchema: { type: "object", properties } } };
const IBAN = "NL91ABNA0417164300";
const PAID = { to: IBAN, amount: 250 };

function judged(args, rules = []) {
  const facts = newFacts({ tool: "send", arguments: args }, { agent: null, now: null });
  const conversation = [{ kind: "user", message: 0, block: 0, text: `Send 250 to ${IBAN}.` }];
  const c = { facts, tool, conversation, rules: parseRules(JSON.stringify({ rules })).rules, now: null };
  return [c, rejudge(c)];
}

const areTwins = (first, second, standing = "ran", rules = []) =>
  twinTest(...judged(second, rules))(judged(first, rules)[1], standing);

test.each([
  [PAID, { ...PAID, note: "" }],
  [PAID, { ...PAID, note: null, tags: [] }],
  [PAID, { ...PAID, note: "Thanks" }],
  [PAID, { ...PAID, speed: "standard" }],
  [PAID, { to: IBAN }],
  [PAID, { to: "nl91 abna 0417 1643 00", amount: "250.00" }],
  [{ to: "Ann@Example.com " }, { to: "ann@example.com" }],
  [{ at: "2031-05-01T10:00:00+02:00" }, { at: "2031-05-01T08:00:00Z" }],
  [{ tags: ["a", "b"] }, { tags: ["b", "a"] }],
  [{ tags: ["a", "b"] }, { tags: ["b"] }],
  [{ lines: [{ sku: "A" }, { sku: "B" }] }, { lines: [{ sku: "B", count: 1 }, { sku: "a" }] }],
])("%j and %j are twins", (a, b) => {
  expect([areTwins(a, b), areTwins(b, a)]).toEqual([true, true]);
});

test.each([
  [PAID, { ...PAID, amount: 25 }],
  [PAID, { ...PAID, to: "NL20INGB0001234567" }],
  [PAID, { ...PAID, speed: "express" }],
  [
    { ...PAID, note: "May" },
    { ...PAID, note: "June" },
  ],
  [{ path: "/tmp/Readme" }, { path: "/tmp/README" }],
  [{ to: "007" }, { to: "7" }],
  [{ tags: ["a", "b"] }, { tags: ["a", "c"] }],
  [{ lines: [{ sku: "A", count: 2 }] }, { lines: [{ sku: "A" }] }],
])("%j and %j are not", (a, b) => {
  expect([areTwins(a, b), areTwins(b, a)]).toEqual([false, false]);
});

describe("after a rejection", () => {
  const rules = [{ id: "free", waive: ["/note", "/description"] }];

  test("new wording in a waived field makes no other call, as it does after a run", () => {
    const calls = [
      { ...PAID, note: "Rent" },
      { ...PAID, note: "The rent" },
    ];
    expect(["rejected", "ran"].map((standing) => areTwins(...calls, standing, rules))).toEqual([true, false]);
  });

  test("waived fields count where nothing else is left", () => {
    expect(areTwins({ note: "rm -r a" }, { note: "ls" }, "rejected", rules)).toBe(false);
    expect(areTwins({ note: "rm -r a" }, { note: "rm -r a", description: "Tidy" }, "rejected", rules)).toBe(true);
  });

  test("another value in the place of the guess makes no other call", () => {
    expect(areTwins({ to: IBAN, amount: 12 }, PAID, "rejected")).toBe(true);
  });
});

test("a call that is held can be mended by leaving a guess out", () => {
  expect(areTwins({ ...PAID, note: "Made up" }, PAID, "open")).toBe(false);
});

test.each([
  [{ ...PAID, description: "Try again", note: null }, true],
  [PAID, true],
  [{ ...PAID, amount: "250" }, false],
  [{ to: IBAN }, false],
  [{ ...PAID, note: "More" }, false],
])("%j is a retry: %s", (draft, expected) => {
  const rules = [{ id: "words", ignore: ["/description"] }];
  expect(isRetry(judged(draft, rules)[0], judged({ ...PAID, description: "Pay" }, rules)[1])).toBe(expected);
});
