import { expect, test } from "vitest";
import { number, objectOf, orderTool, ORDER, submit, text } from "../testing/cases";

const lines = { type: "array", minItems: 1, maxItems: 4, items: objectOf({ code: text, count: number }, ["code"]) };
const [RUG, INVENTED, BIN] = [{ code: "RUG-17" }, { code: "MAT-18", count: 9 }, { code: "BIN-19" }];
const order = (rows, more = {}) =>
  submit({
    tool: orderTool({ lines }),
    draft: { ...ORDER, lines: rows },
    turns: [{ user: "Order 40 of LAMP-204 right now, with RUG-17 and BIN-19." }],
    ...more,
  });

test("an invented row is taken out of the middle, and the others keep their sources", () => {
  const run = order([RUG, INVENTED, BIN]).omit("/lines/1");
  expect(run.judgement).toMatchObject({ verdict: "cleared", arguments: { lines: [RUG, BIN] } });
  expect(run.slot("/lines/1/code")).toMatchObject({ source: "instruction", value: "BIN-19" });
  expect(run.step.facts.approvals).toMatchObject([{ kind: "removal", slot: "/lines/1", value: INVENTED }]);
});

test("a guess that moves up stays unknown, also one that the model dropped", () => {
  expect(order([RUG, INVENTED]).omit("/lines/0").open).toEqual({
    "/lines/0/code": "unknown",
    "/lines/0/count": "unknown",
  });
  const dropped = order([RUG, BIN], { citations: { "/lines/1/code": "no_result" } });
  expect(dropped.omit("/lines/0").open).toEqual({ "/lines/0/code": "unknown" });
  expect(dropped.omit("/lines/1").verdict).toBe("cleared");
});

test("answers move with their rows, whether they came earlier or in the same review", () => {
  const run = order([RUG, INVENTED, BIN, INVENTED]).answer("/lines/3/code", "POT-20");
  const answers = [
    { slot: "/lines/0", omit: true },
    { slot: "/lines/3/count", value: 2 },
    { slot: "/lines/1", omit: true },
  ];
  expect(run.review({ answers }).judgement).toMatchObject({
    verdict: "cleared",
    arguments: { lines: [BIN, { code: "POT-20", count: 2 }] },
  });
});

test("an approval never passes to the row that takes its place", () => {
  const run = order([RUG, RUG], { rules: [{ id: "look", confirm: "/lines/*/code" }] }).approve("/lines/0/code");
  expect(run.omit("/lines/0").open).toEqual({ "/lines/0/code": "unconfirmed" });
});

test("rows are added after the last, as the person's answer, and can be taken out again", () => {
  const answers = [
    { slot: "/lines/2", value: { code: "POT-21" } },
    { slot: "/lines/1", value: { code: "POT-20" } },
  ];
  const run = order([RUG], { repeat: true }).review({ answers });
  expect(run.slot("/lines/2")).toMatchObject({ source: "user_answer", value: { code: "POT-21" } });
  expect(run.omit("/lines/1").judgement.arguments.lines).toEqual([RUG, { code: "POT-21" }]);
  expect(run.omit("/lines/0").omit("/lines/0").judgement.arguments.lines).toEqual([{ code: "POT-21" }]);
});

test.each([
  [[RUG], { slot: "/lines/0", omit: true }, { details: { check: "minItems", limit: 1, at: "/lines" } }],
  [[RUG, BIN, RUG, BIN], { slot: "/lines/4", value: RUG }, { details: { check: "maxItems" } }],
  [[RUG], { slot: "/lines/1", value: { count: 1 } }, { details: { check: "required", at: "/lines/1/code" } }],
  [[RUG], { slot: "/lines/2", value: BIN }, { detail: expect.stringContaining("right after the last") }],
  [[RUG], { slot: "/lines/1", omit: true }, { detail: expect.stringContaining("not a slot") }],
])("with %j, %j is refused", (rows, answer, fault) => {
  expect(order(rows).attempt({ answers: [answer] })).toMatchObject({ refused: "invalid_review", errors: [fault] });
});

test("a row stays out while the agent resends its draft; in another list, no other row goes in its place", () => {
  const run = order([INVENTED, RUG]).omit("/lines/0");
  expect(run.revise({ draft: { ...ORDER, lines: [INVENTED, RUG] } }).judgement.arguments.lines).toEqual([RUG]);
  expect(run.revise({ draft: { ...ORDER, lines: [RUG] } }).judgement).toMatchObject({
    verdict: "cleared",
    arguments: { lines: [RUG] },
  });
  const reordered = run.revise({ draft: { ...ORDER, lines: [RUG, INVENTED] } });
  expect(reordered.open).toMatchObject({ "/lines/1/code": "unknown", "confirm:revision": "unconfirmed" });
});
