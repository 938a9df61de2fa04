import { expect, test } from "vitest";
import { objectOf, orderTool, rulesOf, text } from "../testing/cases";
import { lintRules } from "./lint-rules";

const fields = {
  lines: { type: "array", items: objectOf({ code: text }) },
  extra: { type: "object" },
  speed: { enum: ["slow", "express"] },
  tags: { type: "array", items: text },
};
const tools = [{ provider: "depot", definition: orderTool(fields, { description: "[required] In stock" }) }];
const lint = (rule) => lintRules(rulesOf([{ id: "rule", ...rule }]), tools);

test.each([
  { tool: "depot/place_*", confirm: ["/lines/*/code", "/lines/2", "/extra/anything", "/*"] },
  { waive: ["intent:timing", "/remark"] },
  { require: "args.quantity > 1 && args.sku != 'args.other' && args.size() > 0", covers: "in stock" },
  { require: "args.remark != null && args.speed in ['slow', 'express'] && 'a' in args.tags && args.extra.n == 1" },
  { require: "size(args.lines) <= 50 && args.lines.all(a, args.lines.exists(b, a.code == b.code))" },
  { require: "state.rows.all(row, row.cells.all(cell, ['a', 'b'].exists(mark, mark == cell)))" },
  { tool: "place_order", require: "has(observed.place_order)" },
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
  [{ require: "size(results.get_stock) > 0" }, /"get_stock"/],
  [{ limit: { sum: "/amont", max: 5 } }, /field \/amont/],
  [
    { when: "args.sku == 4711", deny: "No" },
    /args.sku is a text and 4711 is a number, so they are never equal. Write '4711'/,
  ],
  [{ when: "args['sku'] in ['A', 4711]", deny: "No" }, /4711 is a number/],
  [{ when: "'5' < args.?quantity.orValue(0)", deny: "No" }, /cannot be compared. Leave the quotes out/],
  [{ when: "args.lines.exists(line, line.code == true)", deny: "No" }, /line.code is a text and true is/],
  [{ when: "7 in args.tags", deny: "No" }, /An item of args.tags is a text/],
  [{ when: "args.speed == 'expres'", deny: "No" }, /never 'expres'. Did you mean "express"/],
  [{ tool: "place_order", require: "!has(observed.place_order)" }, /cannot say "once". Use a limit/],
  [{ when: "has(observed.place_order)", deny: "Once only" }, /cannot say "once"/],
  [{ require: "has(results.place_order)" }, /always true/],
  [{ require: "args.tags.all(a, state.ids.exists(b, a == b))" }, /over state.ids runs inside one over args.tags/],
])("warns of %j", (rule, detail) => {
  expect(lint(rule)).toEqual([{ rule: "rule", line: 1, detail: expect.stringMatching(detail) }]);
});
