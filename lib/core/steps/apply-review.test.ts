import { describe, expect, test } from "vitest";
import { ASKED, IRIS, NOW, number, objectOf, ORDER, orderTool, submit, text, toolOf } from "../testing/cases";

const guessed = { draft: { sku: "DESK-881", quantity: 40 } };
const checked = orderTool({}, { description: "[confirm] sku, quantity" });
const invalid = (detail: RegExp) => ({ refused: "invalid_review", detail: expect.stringMatching(detail) });

test("an empty review changes nothing", () => {
  const run = submit(guessed);
  expect(run.attempt({ comment: "Looking" })).toEqual(run.step);
});

describe("answers", () => {
  test("an answer is what runs, and is its own approval", () => {
    const run = submit({ ...guessed, tool: checked }).answer("/sku", "RUG-17");
    expect(run.slot("/sku")).toMatchObject({
      state: "filled",
      value: "RUG-17",
      draft: "DESK-881",
      source: "user_answer",
      answeredBy: IRIS.email,
    });
    expect(run.slot("/sku")).not.toHaveProperty("adoptedDraft");
    expect(run.open).toEqual({ "/quantity": "unconfirmed" });
  });

  test("taking the guess over is recorded", () => {
    expect(submit(guessed).answer("/sku", "DESK-881").slot("/sku").adoptedDraft).toBe(true);
  });

  test("a person can change a filled value, and change it again", () => {
    const run = submit(guessed).answer("/quantity", 4).answer("/quantity", 4).answer("/quantity", 5);
    expect(run.judgement.arguments).toEqual({ quantity: 5 });
    expect(run.step.facts.approvals.map(({ value, voidedAt }) => [value, voidedAt])).toEqual([
      [4, NOW],
      [5, null],
    ]);
  });

  test("an answer keeps its JSON type, and is checked to its depth", () => {
    const line = objectOf({ code: text, count: { ...number, description: "[required]" } });
    const tool = toolOf({
      ...objectOf({ lines: { type: "array", items: { $ref: "#/$defs/line" } } }, ["lines"]),
      $defs: { line },
    });
    const run = submit({ tool, draft: {} });
    const lines = [{ code: "RUG-17", count: 2 }];
    expect(run.answer("/lines", lines).judgement).toMatchObject({ verdict: "cleared", arguments: { lines } });
    expect(run.attempt({ answers: [{ slot: "/lines", value: JSON.stringify(lines) }] })).toMatchObject(
      invalid(/must be array/),
    );
    expect(run.attempt({ answers: [{ slot: "/lines", value: [{ code: "RUG-17" }] }] })).toMatchObject(
      invalid(/\/lines\/0\/count is required/),
    );
  });

  test.each([
    [[{ slot: "/quantity", value: "4" }], /must be number/],
    [[{ slot: "/colour", value: "red" }], /not a slot/],
    [[{ slot: "/sku", omit: true }], /is required/],
    [[{ slot: "intent:timing", omit: true }], /cannot be left out/],
    [[{ slot: "confirm:repeat", value: true }], /takes an approval/],
    [
      [
        { slot: "/sku", value: "A" },
        { slot: "/sku", value: "B" },
      ],
      /answered twice/,
    ],
  ])("refuses %j", (answers, detail) => {
    expect(submit({ repeat: true }).attempt({ answers })).toMatchObject(invalid(detail));
  });

  test.each([
    ["Please order the lamps", true],
    ["order", true],
    ["订购台灯", true],
    ["n", false],
    ["ok", false],
    ["asdf", false],
    ["n n y", false],
    ["no no", false],
    ["12 34", false],
    [" ", false],
  ])("%j is an action: %s", (value, isTaken) => {
    const result = submit({ intent: {} }).attempt({ answers: [{ slot: "intent:action", value }] });
    expect(result).toMatchObject(isTaken ? { judgement: {} } : { errors: [{ details: { check: "action" } }] });
  });

  test("every answer is judged by the rules again, and a typo blocks nothing", () => {
    const rules = [
      { id: "bulk", when: "args.quantity > 100", confirm: "call" },
      { id: "cap", when: "args.quantity > 1000", deny: "The depot holds 1,000" },
    ];
    const run = submit({ rules, draft: { ...ORDER, quantity: 7 } });
    expect(run.answer("/quantity", 8).verdict).toBe("cleared");
    expect(run.answer("/quantity", 800).open).toEqual({ "confirm:bulk": "unconfirmed" });
    expect(run.attempt({ answers: [{ slot: "/quantity", value: 8000 }] })).toMatchObject(
      invalid(/The depot holds 1,000/),
    );
  });

  test("an answer that a new rule no longer counts does not give way to the draft", () => {
    const answered = submit({ repeat: true }).answer("/sku", "RUG-17");
    const run = answered.under([{ id: "said", slot: "/sku", sources: ["instruction"] }]);
    expect(run.slot("/sku").state).toBe("unknown");
    expect(run.attempt({ answers: [{ slot: "/sku", value: "RUG-18" }] })).toMatchObject(invalid(/"said"/));
  });
});

describe("omissions", () => {
  const tool = orderTool({ also: { type: "array" } });
  const listed = submit({ tool, draft: { ...ORDER, also: ["RUG-17", "MAT-18", "BIN-19"] } });

  test("a field that was left out stays out, whatever a preset says, until a person answers it", () => {
    const presets = [{ id: "pre_1", slot: "/remark", value: "Dock B", user: null }];
    const run = submit({ presets, repeat: true }).omit("/remark");
    expect(run.judgement.arguments).toEqual(ORDER);
    expect(run.answer("/remark", "Dock C").judgement.arguments.remark).toBe("Dock C");
  });

  test("a list loses any of its items", () => {
    expect(listed.omit("/also/0", "/also/1", "/also/2").judgement.arguments.also).toEqual([]);
    expect(listed.omit("/also/0").slot("/also/0")).toMatchObject({ state: "unknown", draft: "MAT-18" });
  });
});

describe("approvals", () => {
  const whole = {
    tool: orderTool({}, { description: "[confirm] It is final\n[required] It is in stock" }),
    ...guessed,
  };

  test("each slot has its own, and approving twice counts once", () => {
    const run = submit({ tool: checked }).approve("/sku").approve("/sku");
    expect(run.open).toEqual({ "/quantity": "unconfirmed" });
    expect(run.step.facts.approvals).toEqual([
      { kind: "approval", slot: "/sku", value: "LAMP-204", by: IRIS.email, groups: [], at: NOW, voidedAt: null },
    ]);
  });

  test("an unknown slot cannot be approved, and another value is stale", () => {
    const run = submit({ ...guessed, tool: checked });
    expect(run.attempt({ approvals: [{ slot: "/sku", value: "DESK-881" }] })).toMatchObject(invalid(/takes an answer/));
    expect(run.attempt({ approvals: [{ slot: "/quantity", value: 41 }] })).toMatchObject({
      refused: "stale",
      errors: [{ pointer: "/approvals/0" }],
    });
  });

  test("a confirmation and a condition that are sent with answers cover the call as answered", () => {
    const run = submit(whole);
    const answers = [
      { slot: "condition:required-1", value: true },
      { slot: "/sku", value: "RUG-17" },
    ];
    const previewed = run.review({ answers }).approval("confirm:confirm-1");
    for (const approval of [run.approval("confirm:confirm-1"), previewed]) {
      const reviewed = run.review({ answers, approvals: [approval] });
      expect([reviewed.verdict, reviewed.step.facts.approvals.at(-1)?.value]).toEqual(["cleared", previewed.value]);
    }
  });

  test("given before an answer, both are void", () => {
    const run = submit(whole)
      .answer("condition:required-1", true)
      .approve("confirm:confirm-1")
      .answer("/sku", "RUG-17");
    expect(run.open).toEqual({ "condition:required-1": "unknown", "confirm:confirm-1": "unconfirmed" });
    expect(run.step.facts.approvals.map(({ voidedAt }) => voidedAt)).toEqual([NOW, NOW, null]);
  });

  test("a confirmation covers the timing too", () => {
    const run = submit({ repeat: true }).approve("confirm:repeat").answer("intent:timing", "2031-07-01T00:00:00Z");
    expect(run.open).toEqual({ "confirm:repeat": "unconfirmed" });
  });

  test("an answer to a condition does not pass to other words", () => {
    const run = submit({ repeat: true, rules: [{ id: "ask", ask: "It is in stock" }] }).answer("condition:ask", true);
    expect(run.under([{ id: "ask", ask: "It is paid for" }]).slot("condition:ask").state).toBe("unknown");
  });

  test("a page is stale after a change of value, draft or slots, but not after another's approval", () => {
    const run = submit({ tool: checked, draft: { ...ORDER, remark: "guess" }, turns: [ASKED, { user: "Or RUG-17." }] });
    const approvals = [run.approval("/quantity")];
    const after = (later) => later.attempt({ approvals }, IRIS, run.judgement);
    expect(after(run.approve("/sku"))).toHaveProperty("judgement");
    expect(after(run.answer("/sku", "RUG-17"))).toMatchObject({ refused: "stale", errors: [{ slot: "/sku" }] });
    expect(after(run.revise({ draft: { ...ORDER, remark: "other" } }))).toMatchObject({ refused: "stale" });
    expect(after(run.under([{ id: "new", confirm: "call" }]))).toMatchObject({ refused: "stale" });
  });
});
