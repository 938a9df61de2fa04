import { expect, test } from "vitest";
import { describeFields } from "../checklist/describe-fields";
import { ASKED, ORDER, orderTool, Run, submit, text } from "../testing/cases";
import { applyUserReview } from "./apply-user-review";
import { describeUserForm } from "./describe-user-form";

const OWN = { id: "own", readback: true };

const formOf = (run: Run) => describeUserForm(run.step, "pending", describeFields(run.c.tool!.definition, run.step));

/** The run after the user's review, or the code of its refusal. */
function asUser(run: Run, review) {
  const seen = { shown: run.judgement, current: run.judgement };
  const step = applyUserReview(run.current, seen, { judgement: 1, ...review }, "user");
  return "refused" in step ? step.refused : new Run(run.c, step);
}
const answering = (run: Run, slot: string, value) => asUser(run, { answers: [{ slot, value }] }) as Run;
const approving = (run: Run, slot: string) => asUser(run, { approvals: [run.approval(slot)] }) as Run;

test("the user answers values, timing and their own conditions, and nothing else", () => {
  const run = submit({
    tool: orderTool({}, { description: "[required] The buyer is of age" }),
    turns: [{ user: "Order 40 lamps if the shop is open." }],
    intent: { conditions: ["if the shop is open"] },
  });
  expect(formOf(run).slots.map(({ id }) => id)).toEqual(["intent:timing", "/sku", "condition:intent-1"]);
  expect(answering(run, "/sku", "LAMP-1").slot("/sku").source).toBe("user_answer");
  expect(answering(run, "/quantity", 4000)).toBe("forbidden");
  expect(answering(run, "intent:action", "Order")).toBe("forbidden");
  expect(answering(run, "condition:required-1", true)).toBe("forbidden");
});

test("their answer is no approval, unless a readback rule lets them approve", () => {
  const run = (...more) =>
    submit({ draft: { ...ORDER, quantity: 7 }, rules: [{ id: "look", confirm: "/quantity" }, ...more] });
  expect(answering(run(), "/quantity", 9).open).toEqual({ "/quantity": "unconfirmed" });
  expect(answering(run(OWN), "/quantity", 9).verdict).toBe("cleared");
});

test.each([
  [{ confirm: "call", by: "buyers" }],
  [{ confirm: "call", approvals: 2 }],
  [{ confirm: "call", requester: false }],
  [{ require: "args.quantity < 10.0", otherwise: "ask" }],
])("%j is not theirs to approve", (rule) => {
  const run = submit({ rules: [{ id: "rule", ...rule }, OWN] });
  expect(formOf(run)).toMatchObject({ slots: [], waitsForStaff: true });
  expect(approving(run, "confirm:rule")).toBe("forbidden");
});

test("rules for the whole call are one approval, which counts only while the readback rule is there", () => {
  const rules = [
    { id: "one", confirm: "call" },
    { id: "two", confirm: "call" },
  ];
  const run = submit({ rules: [...rules, OWN] });
  const approvals = formOf(run).slots.map(({ id, value }) => ({ slot: id, value }));
  expect(approvals).toMatchObject([{ slot: "confirm:call" }]);
  const approved = asUser(run, { approvals }) as Run;
  expect(approved.verdict).toBe("cleared");
  expect(approved.under(rules).verdict).toBe("pending");
});

const LAMPS = [
  { sku: "LAMP-204", name: "Desk lamp", colour: "red", depot: "North" },
  { sku: "LAMP-305", name: "Floor lamp", colour: "blue", depot: "North" },
];
const choosing = (...rules) =>
  submit({
    turns: [{ user: "Order 40 of one of those right now." }, { tool: "find", gives: LAMPS }],
    rules: [{ id: "pick", chosen: "/sku" }, ...rules],
  });

test("candidates are offered by their names and by what tells them apart, and only they can be picked", () => {
  expect(formOf(choosing()).slots).toMatchObject([
    {
      question: "Which SKU do you mean?",
      choices: [
        { value: "LAMP-204", label: "Desk lamp (LAMP-204)", note: "Colour: red" },
        { value: "LAMP-305", label: "Floor lamp (LAMP-305)", note: "Colour: blue" },
      ],
    },
  ]);
  expect(answering(choosing(), "/sku", "LAMP-305").verdict).toBe("cleared");
  expect(answering(choosing(), "/sku", "SAFE-1")).toBe("forbidden");
});

test("a pick that changes what staff have approved goes back to them", () => {
  const run = choosing({ id: "look", confirm: "/quantity" }).approve("/quantity");
  expect(answering(run, "/sku", "LAMP-204").verdict).toBe("cleared");
  expect(answering(run, "/sku", "LAMP-305").open).toEqual({ "confirm:revision": "unconfirmed" });
});

test("an input gets a date picker for a date, and none of the schema's examples", () => {
  const tool = orderTool({ day: { ...text, description: "Such as 2031-01-31", examples: ["2031-01-31"] } });
  const form = formOf(submit({ tool, turns: [ASKED], draft: { ...ORDER, day: "2031-01-31" } }));
  expect(form.slots[0]?.field?.schema).toEqual({ type: "string", format: "date" });
  expect(JSON.stringify(form)).not.toContain("2031");
});
