import { describe, expect, test } from "vitest";
import { ASKED, NOW, number, objectOf, ORDER, orderTool, submit, text } from "../testing/cases";

const tool = orderTool({ gift: { type: ["string", "null"] } }, { description: "[confirm] quantity" });
const turns = [ASKED, { user: "The other article is RUG-17. The next batch is 65. Send it to Delft." }];
const guessing = { ...ORDER, remark: "guess" };
const reviewed = submit({ tool, turns, draft: guessing }).approve("/quantity");

test("before any review, a revision is free", () => {
  expect(submit({ turns, draft: guessing }).revise({ draft: { ...ORDER, sku: "RUG-17" } }).verdict).toBe("cleared");
});

test("after a review, filling or dropping an unknown needs no second look", () => {
  for (const draft of [{ ...ORDER, remark: "Delft" }, { ...ORDER, remark: null }, ORDER]) {
    expect(reviewed.revise({ draft }).verdict).toBe("cleared");
  }
});

test.each([
  ["changes a value", { draft: { ...ORDER, sku: "RUG-17" } }],
  ["adds a value", { draft: { ...ORDER, gift: "Delft" } }],
  ["adds a null", { draft: { ...ORDER, gift: null } }],
  ["removes a value", { draft: { sku: "LAMP-204" } }],
  ["changes the action", { draft: ORDER, intent: { action: "Send it", timing: "right now" } }],
])("after a review, a revision that %s goes back to a person", (_, changes) => {
  const run = reviewed.revise(changes);
  expect(run.open).toEqual({ "confirm:revision": "unconfirmed" });
  expect(run.approve("confirm:revision").verdict).toBe("cleared");
});

test("a value cannot come in unseen by being unknown first", () => {
  const run = reviewed.revise({ draft: { ...guessing, gift: "guess" } }).revise({ draft: { ...ORDER, gift: "Delft" } });
  expect(run.open).toEqual({ "confirm:revision": "unconfirmed" });
});

test("a revision can add to the user's conditions, and never drop one", () => {
  const intent = { action: "Order", timing: "right now" };
  const run = submit({ intent: { ...intent, conditions: ["if in stock"] } });
  expect(run.revise({ intent }).open).toEqual({ "condition:intent-1": "unknown" });
  const { facts } = run.revise({ intent: { ...intent, conditions: ["if cheap", "If in stock."] } }).step;
  expect(facts.intent.conditions).toEqual(["if in stock", "if cheap"]);
});

test("a changed value loses its approval for good", () => {
  const run = reviewed.revise({ draft: { ...guessing, quantity: 65 } }).revise({ draft: guessing });
  expect(run.slot("/quantity").state).toBe("unconfirmed");
  expect(run.step.facts.approvals).toMatchObject([{ slot: "/quantity", value: 40, voidedAt: NOW }]);
});

test("an agent can neither alter nor remove a person's answer or omission", () => {
  const answered = submit({ tool, turns, draft: guessing }).answer("/sku", "MAT-18").omit("/remark");
  for (const draft of [{ ...ORDER, remark: "Delft" }, { quantity: 40 }, { quantity: 40, sku: { a: 1 } }]) {
    const run = answered.revise({ draft, citations: { "/sku": "no_result" } });
    expect([run.judgement.arguments, run.open]).toEqual([
      { sku: "MAT-18", quantity: 40 },
      { "/quantity": "unconfirmed" },
    ]);
  }
});

describe("an answer in a list", () => {
  const lines = { type: "array", items: objectOf({ code: text, count: number }) };
  const [first, second] = [
    { code: "RUG-17", count: 3 },
    { code: "MAT-18", count: 4 },
  ];
  const answered = submit({ tool: orderTool({ lines }), turns, draft: { ...ORDER, lines: [first, second] } }).answer(
    "/lines/0/count",
    9,
  );
  const stands = (lines) => answered.revise({ draft: { ...ORDER, lines } }).step.facts.approvals[0]?.voidedAt === null;

  test("stands when another item changes, or the agent repeats it", () => {
    expect([stands([first, { code: "BIN-19" }]), stands([{ ...first, count: 9 }, second])]).toEqual([true, true]);
  });

  test("is void when its item or the list's length changes", () => {
    expect([[second, first], [first], [first, second, second], { 0: first }, null].map(stands)).toEqual(
      Array(5).fill(false),
    );
  });
});
