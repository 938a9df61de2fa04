import { expect, test } from "vitest";
import { ASKED, orderTool, submit } from "../testing/cases";

const intent = { action: "Order", timing: "right now" };
const withEffects = orderTool({}, { _meta: { "paraaf/effects": ["order_placed"] } });

test("silence is not now, and a paraphrase is no quote", () => {
  const run = submit({ intent: { action: "Purchase lamps" } });
  expect(run.open).toEqual({ "intent:action": "unknown", "intent:timing": "unknown" });
  expect(run.slot("intent:action")).toMatchObject({ draft: "Purchase lamps", reasons: [{ code: "not_a_quote" }] });
  expect(run.slot("intent:timing").reasons[0]?.code).toBe("intent_missing");
});

test("an action that the user negated waits for approval, waived or not", () => {
  const turns = [{ user: "Do not cancel anything." }, ASKED];
  const run = submit({
    turns,
    intent: { ...intent, action: "cancel" },
    rules: [{ id: "chat", waive: "intent:action" }],
  });
  expect(run.open).toEqual({ "intent:action": "unconfirmed" });
});

test("another candidate leaves the tool unknown, until a person names it", () => {
  expect(submit({ intent: { ...intent, candidates: ["place_order", "depot/place_order"] } }).verdict).toBe("cleared");
  const run = submit({ intent: { ...intent, candidates: ["place_order", "reserve"] } });
  expect(run.open).toEqual({ "intent:tool": "unknown" });
  expect(run.attempt({ answers: [{ slot: "intent:tool", value: "reserve" }] })).toMatchObject({
    refused: "invalid_review",
  });
  expect(run.answer("intent:tool", "place_order").verdict).toBe("cleared");
});

test("a tool that declares effects needs one of them stated", () => {
  const state = (effect?: string) =>
    submit({ tool: withEffects, intent: { ...intent, effect } }).slot("intent:tool").state;
  expect([state("order_placed"), state(), state("order_cancelled")]).toEqual(["filled", "unknown", "unmet"]);
});

test("no answer and no waiver lifts an effect that the tool lacks", () => {
  const answered = submit({ tool: withEffects }).answer("intent:tool", "place_order");
  const revised = answered
    .under([{ id: "any", waive: "intent:tool" }])
    .revise({ intent: { ...intent, effect: "refund" } });
  expect(revised.verdict).toBe("blocked");
});

test("a person gives the timing as now or as an instant", () => {
  const run = submit({ intent: { action: "Order" } });
  expect(run.answer("intent:timing", "now").judgement).toMatchObject({ verdict: "cleared", notBefore: null });
  expect(run.answer("intent:timing", "2031-06-01T09:00:00+02:00").judgement.notBefore).toBe("2031-06-01T07:00:00.000Z");
  for (const value of [
    "tomorrow",
    "2031-06-01",
    "2031-06-01T09:00:00",
    "2031-02-30T09:00:00Z",
    "9999-12-31T23:00:00-05:00",
    5,
  ]) {
    expect(run.attempt({ answers: [{ slot: "intent:timing", value }] })).toMatchObject({ refused: "invalid_review" });
  }
});

test("a condition of the user's holds the call until a person answers it", () => {
  const turns = [ASKED, { user: "But only if the lamps are in stock." }];
  const run = submit({ turns, intent: { ...intent, conditions: ["if the lamps are in stock"] } });
  expect(run.open).toEqual({ "condition:intent-1": "unknown" });
  expect(run.slot("condition:intent-1").location).toMatchObject({ message: 1 });
  expect(run.answer("condition:intent-1", true).verdict).toBe("cleared");
  expect(run.answer("condition:intent-1", false).verdict).toBe("blocked");
});
