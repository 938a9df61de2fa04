import { describe, expect, test } from "vitest";
import { number, objectOf, submit, text, toolOf } from "../testing/cases";

/** Every value is waived, so that only the schema can hold the call. */
const check = (inputSchema, draft) => submit({ tool: toolOf(inputSchema), draft, rules: [{ id: "all", waive: "/*" }] });
const field = (schema, value) => check(objectOf({ it: schema }), { it: value });
const passes = (schema, value) => field(schema, value).verdict === "cleared";

describe("the slots that a fault concerns", () => {
  const card = objectOf({ kind: { const: "card" }, last4: { type: "string", pattern: "^\\d{4}$" } }, ["kind", "last4"]);
  const bank = objectOf({ kind: { const: "bank" }, iban: text }, ["kind", "iban"]);
  const payment = {
    ...objectOf({ pay: { oneOf: [{ $ref: "#/$defs/card" }, { $ref: "#/$defs/bank" }] } }),
    $defs: { card, bank },
  };

  test("of a union, only the branch that fits best is heard", () => {
    expect(check(payment, { pay: { kind: "bank" } }).open).toEqual({ "/pay/iban": "unknown" });
    expect(check(payment, { pay: { kind: "card", last4: "12" } }).open).toEqual({ "/pay/last4": "unknown" });
    expect(check(payment, { pay: { kind: "bank", iban: "X" } }).verdict).toBe("cleared");
  });

  test("a fault in a nullable object leaves its other fields alone", () => {
    const nullable = { anyOf: [objectOf({ a: number, b: number }), { type: "null" }] };
    expect(field(nullable, { a: 1, b: "2" }).open).toEqual({ "/it/b": "unknown" });
  });

  test("a field that the schema forbids can be left out by a person", () => {
    const run = check({ ...objectOf({ a: number }), additionalProperties: false }, { a: 1, extra: 2 });
    expect(run.open).toEqual({ "/extra": "unknown" });
    expect(run.omit("/extra").judgement).toMatchObject({ verdict: "cleared", arguments: { a: 1 } });
  });

  test("an optional null that the schema forbids becomes a slot", () => {
    expect(field(text, null).open).toEqual({ "/it": "unknown" });
  });

  test("a fault of a list concerns its items", () => {
    expect(field({ type: "array", uniqueItems: true }, [{ a: 1 }, { a: 1 }]).open).toEqual({
      "/it/0/a": "unknown",
      "/it/1/a": "unknown",
    });
  });

  test("a field that another makes required is a slot", () => {
    const schema = {
      ...objectOf({ gift: { type: "boolean" }, card: text }),
      if: { properties: { gift: { const: true } } },
      then: { required: ["card"] },
    };
    expect(check(schema, { gift: true }).open).toEqual({ "/card": "unknown" });
    expect(check({ type: "object", dependencies: { a: ["b"] } }, { a: 1 }).open).toEqual({ "/b": "unknown" });
  });

  test("where no slot can be named, condition:schema is unknown, and takes no answer", () => {
    const run = check({ type: "object", minProperties: 2 }, { a: 1 });
    expect(run.open).toEqual({ "condition:schema": "unknown" });
    expect(run.attempt({ answers: [{ slot: "condition:schema", value: true }] })).toMatchObject({
      refused: "invalid_review",
    });
  });

  test("a name that every object inherits is still missing", () => {
    expect(check({ type: "object", required: ["toString"] }, {}).open).toEqual({ "/toString": "unknown" });
  });

  test("nothing clears by a definition that is not valid", () => {
    expect(check(objectOf({ a: { $ref: "#/nowhere" } }), {}).open).toEqual({ "condition:schema": "unknown" });
  });
});

test.each([
  ["a draft 7 tuple", { type: "array", items: [text, number], additionalItems: false }, ["a", 1], ["a", 1, 2]],
  ["a 2020-12 tuple", { type: "array", prefixItems: [text], items: number }, ["a", 1], ["a", "b"]],
  ["a draft 4 bound", { type: "number", minimum: 0, exclusiveMinimum: true }, 1, 0],
  ["nullable", { type: "array", items: { type: "string", enum: ["a"], nullable: true } }, [null], ["b"]],
  ["allOf", { allOf: [number, { maximum: 5 }] }, 5, 6],
  ["cents", { type: "number", multipleOf: 0.01 }, 19.99, 19.995],
  ["a date", { type: "string", format: "date" }, "2031-02-28", "2031-02-30"],
  ["an instant with no offset", { type: "string", format: "date-time" }, "2031-02-28T09:00:00", "soon"],
  ["a UUID with no dashes", { type: "string", format: "uuid" }, "0f8fad5bd9cb469fa16570867728950e", "0f8f"],
  ["leading look-aheads", { type: "string", pattern: "^(?!\\.)(?=.*[()|])[a-z.()|]+$" }, "a.(b", ".(b"],
  ["a look-behind", { type: "string", pattern: "^[a-z-]+(?<!-)$" }, "a-b", "ab-"],
  ["a nested repeat", { type: "string", pattern: "^(a+)+$" }, "aaa", `${"a".repeat(5000)}!`],
])("reads %s", (_, schema, good, bad) => {
  expect([passes(schema, good), passes(schema, bad)]).toEqual([true, false]);
});

test("a schema may hold itself, by pointer, by anchor or by its own id", () => {
  for (const $ref of ["#", "#node", "https://example.com/tree#"]) {
    const tree = {
      ...objectOf({ size: number, next: { $ref } }, ["size"]),
      $id: "https://example.com/tree",
      $anchor: "node",
    };
    expect(check(tree, { size: 1, next: { size: 2, next: {} } }).open).toEqual({ "/next/next/size": "unknown" });
  }
});

test("two tools may use the same id", () => {
  const schema = (it) => ({ ...objectOf({ it }), $id: "https://example.com/input" });
  expect([check(schema(text), { it: "a" }).verdict, check(schema(number), { it: "a" }).verdict]).toEqual([
    "cleared",
    "pending",
  ]);
});

describe("what could take for ever", () => {
  test.each([
    ["a back-reference", { pattern: "^(a+)+\\1$" }],
    ["a look-ahead before a choice", { pattern: "^(?!x)b|a" }],
    ["a negated back-reference", { not: { pattern: "(a)\\1" } }],
  ])("%s is not run: a person looks at the value", (_, schema) => {
    const run = field(schema, `${"a".repeat(200)}!`);
    expect(run.slot("/it")).toMatchObject({ state: "unconfirmed", reasons: [{ code: "pattern_unchecked" }, {}] });
    expect(run.approve("/it").verdict).toBe("cleared");
  });

  test("references that double at each step are given up, and the call is held", () => {
    const step = (level) => ({ $ref: `#/$defs/d${level}` });
    const $defs = Object.fromEntries(
      Array.from({ length: 40 }, (_, level) => [`d${level}`, { allOf: [step(level + 1), step(level + 1)] }]),
    );
    const run = check({ ...objectOf({ it: step(0) }), $defs: { ...$defs, d40: text } }, { it: "a" });
    expect(run.open).toEqual({ "condition:schema": "unknown" });
  });

  test("a flood of faults behind a reference is given up too", () => {
    const schema = { ...objectOf({ it: { type: "array", items: { $ref: "#/$defs/word" } } }), $defs: { word: text } };
    const tool = { ...toolOf(schema), annotations: { readOnlyHint: true } };
    expect(submit({ tool, draft: { it: Array(15_000).fill(7) } }).open).toEqual({ "condition:schema": "unknown" });
  });

  test("a long list of unique items is checked in one pass", () => {
    const tool = {
      ...toolOf(objectOf({ it: { type: "array", uniqueItems: true } })),
      annotations: { readOnlyHint: true },
    };
    expect(submit({ tool, draft: { it: Array.from({ length: 45_000 }, (_, index) => [index]) } }).verdict).toBe(
      "cleared",
    );
  });
});
