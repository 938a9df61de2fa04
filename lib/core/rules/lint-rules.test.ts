import { expect, test } from "vitest";
import { objectOf, orderTool, rulesOf, text } from "../testing/cases";
import { lintRules } from "./lint-rules";

const fields = { lines: { type: "array", items: objectOf({ code: text }) }, extra: { type: "object" } };
const tools = [{ provider: "depot", definition: orderTool(fields, { description: "[required] In stock" }) }];
const lint = (rule) => lintRules(rulesOf([{ id: "rule", ...rule }]), tools);

test.each([
  { tool: "depot/place_*", confirm: ["/lines/*/code", "/lines/2", "/extra/anything", "/*"] },
  { waive: ["intent:timing", "/remark"] },
  { require: "args.quantity > 1 && args.sku != 'args.other' && args.size() > 0", covers: "in stock" },
])("has nothing to say of %j", (rule) => {
  expect(lint(rule)).toEqual([]);
});

test.each([
  [{ tool: "place_ordr", confirm: "/sku" }, /matches "place_ordr". Did you mean "place_order"/],
  [{ tool: "shop/*", pass: true }, /matches "shop\/\*"/],
  [{ confirm: "/quantiy" }, /Did you mean "\/quantity"/],
  [{ waive: "/lines/code" }, /field \/lines\/code/],
  [{ when: "args.amount > 5", confirm: "call" }, /field args.amount/],
  [{ require: "true", covers: "Paid" }, /label \[required\] Paid/],
  [{ require: "observed.get_stock.left > 0" }, /"get_stock"/],
  [{ slot: "/sku", sources: "observed:search" }, /"search"/],
])("warns of %j", (rule, detail) => {
  expect(lint(rule)).toEqual([{ rule: "rule", line: 1, detail: expect.stringMatching(detail) }]);
});
