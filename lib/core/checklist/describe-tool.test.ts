import { expect, test } from "vitest";
import { toolChecklistSchema } from "@/lib/contract/checklist";
import { objectOf, orderTool, rulesOf, text, toolOf } from "../testing/cases";
import { describeTool } from "./describe-tool";

const lines = { type: "array", description: "[confirm]", items: objectOf({ code: text }, ["code"]) };
const definition = orderTool(
  { lines },
  { description: "Orders.\n[required] remark\n[required] In stock\n[notice] Tax is extra" },
);
const describeUnder = (rules, tool = definition) =>
  describeTool({ provider: "depot", definition: tool }, rulesOf(rules));

test("lists fields, labels, effects and the rules that bear on them", () => {
  const checklist = describeUnder([
    { id: "stock", require: "state.stock > 0", covers: "in stock." },
    { id: "codes", tool: "depot/*", agent: "buyer", waive: "/lines/*/code" },
    { id: "effect", effects: ["order_placed"] },
    { id: "other", tool: "refund", deny: "No" },
  ]);
  expect(toolChecklistSchema.parse(checklist)).toMatchObject({
    read: "no",
    effects: ["order_placed"],
    fields: [
      { pointer: "/sku", required: true, confirm: false, rules: [] },
      { pointer: "/quantity", required: false },
      { pointer: "/remark", required: true, types: ["string", "null"] },
      { pointer: "/lines" },
      { pointer: "/lines/*" },
      { pointer: "/lines/*/code", required: true, confirm: true, rules: ["codes"] },
    ],
    labels: [
      { slot: "condition:required-1", coveredBy: "stock" },
      { slot: "notice:notice-1", text: "Tax is extra" },
    ],
    rules: [{ id: "stock", always: true }, { id: "codes", always: false }, { id: "effect" }],
  });
});

test("says why a tool is a read", () => {
  expect(describeUnder([], orderTool({}, { annotations: { readOnlyHint: true } })).read).toBe("declared");
  expect(describeUnder([{ id: "read", pass: true }]).read).toBe("by_rule");
  expect(describeUnder([{ id: "read", when: "args.dry_run", pass: true }]).read).toBe("sometimes");
});

test("follows a schema that holds itself once, and cuts one that multiplies", () => {
  const tree = describeUnder([], toolOf(objectOf({ next: { $ref: "#" } })));
  expect([tree.complete, tree.fields.length < 5]).toEqual([true, true]);
  const step = (level) => ({ $ref: `#/$defs/d${level}` });
  const $defs = Object.fromEntries(
    Array.from({ length: 30 }, (_, level) => [`d${level}`, objectOf({ a: step(level + 1), b: step(level + 1) })]),
  );
  expect(describeUnder([], toolOf({ ...step(0), $defs: { ...$defs, d30: text } })).complete).toBe(false);
});
