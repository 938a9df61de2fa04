import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { judgeAlone } from "../judge-alone";
import { caseOf, objectOf } from "../testing/cases";
import { lintExpressions } from "./lint-rules";
import { parseRules } from "./parse-rules";

const rulesOf = (name) =>
  parseRules(readFileSync(new URL(`../../../docs/examples/${name}.yaml`, import.meta.url), "utf8")).rules;

/** The conditions of the example that do not hold for a call. */
function broken(name, tool, draft, turns) {
  const definition = {
    name: tool,
    inputSchema: objectOf(Object.fromEntries(Object.keys(draft).map((key) => [key, {}]))),
  };
  const rules = { rules: [...rulesOf(name).rules, ...caseOf({ rules: [{ id: "any", waive: "/*" }] }).rules.rules] };
  const { slots } = judgeAlone({ ...caseOf({ tool: definition, draft, turns }), rules });
  return slots
    .filter(({ kind, state }) => kind === "condition" && state !== "filled")
    .map(({ id }) => id.split(":")[1]);
}

test.each(["retail", "airline"])("the %s example is valid, and draws no warning", (name) => {
  expect(lintExpressions(rulesOf(name), [])).toEqual([]);
});

describe("the shop", () => {
  const variants = {
    11: { available: true, price: 20 },
    12: { available: true, price: 26 },
    13: { available: false, price: 20 },
  };
  const order = { user_id: "ann_1", status: "delivered", items: [{ item_id: "11", price: 20 }] };
  const looked = (balance) => [
    { tool: "find_user_id_by_email", with: { email: "ann@example.com" }, gives: "ann_1" },
    { tool: "get_user_details", with: { user_id: "ann_1" }, gives: { payment_methods: { gift_card_1: { balance } } } },
    { tool: "get_order_details", with: { order_id: "R-1" }, gives: order },
    { tool: "get_product_details", with: { product_id: "5" }, gives: { variants } },
  ];
  const tool = "exchange_delivered_order_items";
  const swap = (to) => ({ order_id: "R-1", item_ids: ["11"], new_item_ids: [to], payment_method_id: "gift_card_1" });

  test("takes one exchange, for what is in stock and can be paid for", () => {
    expect(broken("retail", tool, swap("12"), looked(6))).toEqual([]);
    expect(broken("retail", tool, swap("12"), looked(5))).toEqual(["gift-card-covers-difference"]);
    expect(broken("retail", tool, swap("13"), looked(6))).toEqual(["replacement-available"]);
    expect(broken("retail", tool, swap("12"), [...looked(6), { tool, with: swap("12"), gives: {} }])).toEqual([
      "one-return-or-exchange",
    ]);
  });
});

test("the airline cancels only on a ground of its policy", () => {
  const trip = {
    cabin: "economy",
    insurance: "no",
    created_at: "2031-05-01T09:00:00",
    flights: [{ flight_number: "X1", date: "2031-06-01" }],
  };
  const cancelling = (changes) =>
    broken("airline", "cancel_reservation", { reservation_id: "T-1" }, [
      { tool: "get_reservation_details", with: { reservation_id: "T-1" }, gives: { ...trip, ...changes } },
    ]);
  expect(cancelling({ cabin: "business" })).toEqual([]);
  expect(cancelling({ created_at: "2031-05-06T01:00:00" })).toEqual([]);
  expect(cancelling({ insurance: "yes" })).toEqual([]);
  expect(cancelling({})).toEqual(["may-cancel"]);
});
