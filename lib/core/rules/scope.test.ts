import { expect, test } from "vitest";
import { caseOf, ORDER, submit } from "../testing/cases";
import { inScope } from "./scope";

const args = { ...ORDER, codes: ["RUG-17", null], label: `${"a".repeat(5000)}!`, constructor: "x", price: "12" };

function scoped(scope, { provider = "depot", ...setup } = {}) {
  const c = caseOf({ rules: [{ id: "rule", deny: "No", ...scope }], state: { tier: "gold" }, ...setup });
  const input = { case: { ...c, tool: { ...c.tool!, provider } }, args, unknown: ["/codes/1", "/depot"] };
  return inScope(c.rules.rules[0]!.scope, input);
}

test.each([
  [{ tool: "place_*" }, true],
  [{ tool: ["refund", "d*t/*_order"] }, true],
  [{ tool: "shop/place_order" }, false],
  [{ tool: "dep*" }, false],
  [{ tool: "place_*_order" }, false],
  [{ tool: "place.order" }, false],
  [{ agent: "buy*" }, true],
  [{ agent: "Buyer" }, null],
  [{ user: "*" }, null],
  [{ user: "*", agent: "seller" }, false],
  [{ user: "*", when: "false" }, false],
])("the scope %j gives %s", (scope, expected) => {
  expect(scoped(scope)).toBe(expected);
});

test("with no provider, a provider's name is unsure", () => {
  expect(scoped({ tool: "depot/place_order" }, { provider: null })).toBeNull();
});

test.each([
  ["args.quantity == 40 && args.quantity in [40, 50]", true],
  ["args.quantity * 2 + 0.5 > 80 && args.quantity % 20 == 0 && size(args.codes) * 1.5 == 3.0", true],
  ["state.tier == 'gold' && agent == 'buyer' && now > timestamp('2031-01-01T00:00:00Z')", true],
  ["args.constructor == 'x'", true],
  ["args.sku.matches('^LAMP-[0-9]+$')", true],
  ["args.label.matches('^(a+)+$')", false],
  ["has(args.remark)", false],
  ["args.?discount.orValue(0) > 10", false],
  ["args.depot == 'north' && args.quantity > 100", false],
  ["args.depot == 'north' || args.quantity > 10", true],
  ["has(args.depot)", null],
  ["'MAT-18' in args.codes", null],
  ["args.discount > 10", null],
  ["args.price > 10", null],
  ["args.quantity / 0 > 1", null],
  ["args.quantity.matches('4')", null],
  ["args.quantity", null],
  ["user == 'noor'", null],
  ["observed.get_stock.left > 0", null],
])("when: %s gives %s", (when, expected) => {
  expect(scoped({ when })).toBe(expected);
});

test.each([
  [{ waive: "/quantity" }, { "/quantity": "unknown" }],
  [{ pass: true }, { "/quantity": "unknown" }],
  [{ deny: "No" }, { "/quantity": "unknown", "condition:rule": "unknown" }],
  [{ require: "false" }, { "/quantity": "unknown", "condition:rule": "unmet" }],
  [{ confirm: "/sku" }, { "/quantity": "unknown", "/sku": "unconfirmed" }],
  [
    { slot: "/sku", sources: "preset" },
    { "/quantity": "unknown", "/sku": "unknown" },
  ],
])("a scope that lacks data loosens nothing: %j", (verb, open) => {
  expect(submit({ draft: { ...ORDER, quantity: 7 }, rules: [{ id: "rule", user: "intern-*", ...verb }] }).open).toEqual(
    open,
  );
});
