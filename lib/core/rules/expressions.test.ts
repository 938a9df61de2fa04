import { describe, expect, test } from "vitest";
import { ASKED, objectOf, submit, text } from "../testing/cases";

const tool = {
  name: "refund",
  inputSchema: objectOf({ order_id: text, ref: text, zip: text, currency: text, amount: { type: "number" } }),
};
const slotOf = (require, draft, turns, more = {}) =>
  submit({
    tool,
    draft,
    turns,
    rules: [
      { id: "rule", require },
      { id: "free", waive: "/*" },
    ],
    ...more,
  }).slot("condition:rule");
const order = (id, status, more = {}, passed = { id }) => ({
  tool: "get_order",
  with: passed,
  gives: { id, status, ...more },
});
const PAID = "observed.get_order.status == 'paid'";
const REFUND = { order_id: "A-7731", amount: 50, currency: "EUR" };

describe("observed", () => {
  const state = (draft, ...turns) => slotOf(PAID, draft, turns).state;

  test("is the result about this record, in whichever order they came", () => {
    const both = [order("A-7731", "unpaid"), order("A-1000", "paid", { amount: 50, replaces: "A-7731" })];
    expect([state(REFUND, ...both), state(REFUND, ...both.toReversed())]).toEqual(["unmet", "unmet"]);
    expect(state({ order_id: "A-1000" }, ...both.toReversed())).toBe("filled");
  });

  test.each([
    ["by the field's name", { order_id: "seven" }, order("eight", "paid")],
    ["by a number", { order_id: "7731" }, order(1000, "paid")],
    ["though the amount is its number", { order_id: "51", amount: 50 }, order(50, "paid")],
    ["though another id is its number", { order_id: "51", customer_id: "50" }, order(50, "paid")],
    ["by the id's shape", { ref: "A-7731" }, order("A-1000", "paid")],
    ["by the record's own id", REFUND, order("A-1000", "paid", {}, {})],
    ["though the calls share a currency", REFUND, order("A-1000", "paid", {}, { id: "A-1000", currency: "EUR" })],
  ])("is not the only result, if that is about another record: %s", (_, draft, turn) => {
    expect(slotOf(PAID, draft, [turn])).toMatchObject({ state: "unknown", warnings: [{ code: "result_of_another" }] });
  });

  test("is the record that holds the call's id, where it was found by another key", () => {
    const found = (id, status, email) => order(id, status, {}, { email });
    expect(state(REFUND, found("A-7731", "paid", "a@example.com"), found("B1", "unpaid", "b@example.com"))).toBe(
      "filled",
    );
    expect(state({ order_id: "7731" }, order(7731, "paid"), order(1000, "unpaid"))).toBe("filled");
  });

  test("has no data where several records differ, and only an amount or a currency matches", () => {
    const lookups = ["north", "south"].map((shop, position) => ({
      tool: "get_order",
      with: { shop },
      gives: position ? { status: "paid", amount: 50, currency: "EUR" } : { status: "open" },
    }));
    expect(state(REFUND, ...lookups)).toBe("unknown");
  });

  test("is the only result where the call names a counterpart, and waits where the call's id is unknown", () => {
    const balance = { tool: "get_balance", with: { account: "NL91ABNA0417164300" }, gives: { left: 90 } };
    const draft = { to_account_id: "NL02ABNA0123456789", amount: 50 };
    expect(slotOf("observed.get_balance.left >= args.amount", draft, [balance]).state).toBe("filled");
    const unwaived = { rules: [{ id: "rule", require: PAID }] };
    expect(slotOf(PAID, { order_id: "A-7731" }, [order("A-1000", "unpaid")], unwaived).state).toBe("unknown");
  });

  test("is the newest look at one record, unless that failed", () => {
    const balance = (left, more = {}) => ({ tool: "get_balance", gives: { left }, ...more });
    const enough = (...turns) => slotOf("observed.get_balance.left >= args.amount", REFUND, turns).state;
    expect([enough(balance(10), balance(90)), enough(balance(90), balance(10))]).toEqual(["filled", "unmet"]);
    expect(enough(balance(90), balance(90, { error: true }))).toBe("unknown");
    expect(state(REFUND, order("A-7731", "paid"), { ...order("A-7731", "paid"), gives: "Down", error: true })).toBe(
      "unknown",
    );
  });
});

describe("results", () => {
  const turns = [order("A-7731", "paid"), { ...order("A-2000", "paid"), error: true }, order("A-1000", "unpaid")];

  test("holds each result that is no error, oldest first, with its call's arguments", () => {
    expect(slotOf("results.get_order.map(r, r.args.id) == ['A-7731', 'A-1000']", REFUND, turns).state).toBe("filled");
    expect(slotOf("size(results['get-none']) == 0", REFUND, turns).state).toBe("filled");
  });

  test("points at the result that met the rule", () => {
    const slot = slotOf("results.get_order.exists(r, r.result.id == args.order_id)", REFUND, turns);
    expect(slot).toMatchObject({ state: "filled", source: "observed", location: { message: 1 } });
    expect(slot.read).toBeUndefined();
  });
});

test("agreed is the user's own yes to a proposal, as their last word and with no doubt", () => {
  const proposed = [{ user: "Refund A-7731." }, { assistant: "Shall I refund 50 euro for A-7731?" }];
  const stateAfter = (reply, more) => slotOf("agreed", REFUND, [...proposed, { user: reply }], more).state;
  expect(stateAfter("Yes, please do.")).toBe("filled");
  expect(stateAfter("Yes, but only if it goes to my card.")).toBe("unmet");
  expect(stateAfter("Yes, please do.", { delegated: true })).toBe("unmet");
  expect(slotOf("agreed", REFUND, [{ user: "Yes, refund A-7731." }]).state).toBe("unmet");
});

test("sum adds a list of numbers exactly, and fails on anything else", () => {
  const stateOf = (rule) => slotOf(rule, REFUND, [], { state: { prices: [0.1, 0.2], names: ["1"] } }).state;
  expect(
    stateOf("state.prices.sum() == 0.3 && [1, 2].sum() == 3.0 && state.prices.filter(p, p > 1).sum() == 0.0"),
  ).toBe("filled");
  expect(stateOf("state.names.sum() > 0")).toBe("unknown");
});

describe("a condition that does not hold", () => {
  test("shows the values that it read", () => {
    const rule =
      "results.get_order.exists(r, r.result.id == args.order_id && r.result.status == 'paid') || has(state.vip)";
    expect(slotOf(rule, REFUND, [order("A-1000", "paid"), order("A-7731", "unpaid")]).read).toEqual([
      { path: "r.result.id", values: ["A-1000", "A-7731"] },
      { path: "args.order_id", values: ["A-7731"] },
      { path: "r.result.status", values: ["unpaid"] },
      { path: "has(state.vip)", values: [false] },
    ]);
  });

  test("says why a result did not count", () => {
    const signIn = { tool: "find_user", with: { name: "Mei", zip: "76165" }, gives: "mei_7272" };
    expect(slotOf("has(observed.find_user)", { zip: "10001" }, [signIn])).toMatchObject({
      state: "unmet",
      warnings: [{ code: "result_differs", details: { tool: "find_user", name: "zip" }, location: { message: 1 } }],
    });
  });

  test("shows what a deny read", () => {
    const run = submit({
      turns: [ASKED],
      rules: [{ id: "rule", when: "args.?quantity.orValue(0) > 10", deny: "Too many" }],
    });
    expect(run.slot("condition:rule").read).toEqual([{ path: "args.?quantity", values: [40] }]);
  });
});

describe("the budget", () => {
  const state = { ids: Array.from({ length: 3000 }, (_, index) => index), body: "a".repeat(100_000) };
  const doubled = Array.from({ length: 16 }).reduce((inner) => `cel.bind(x, x + x, ${inner})`, "size(x) > 0");

  test.each([
    "state.ids.all(a, state.ids.all(b, state.ids.all(c, a + b + c >= 0)))",
    "state.ids.all(a, state.ids.all(b, true)) || true",
    "state.ids.exists(a, state.ids.exists(b, state.missing))",
    "state.ids.all(a, a in state.ids)",
    "state.ids.all(a, !state.body.contains('b'))",
    `cel.bind(x, state.ids, ${doubled})`,
  ])("leaves %s unknown", (rule) => {
    expect(slotOf(rule, REFUND, [], { state })).toMatchObject({
      state: "unknown",
      reasons: [{ details: { fault: "it takes more than 1,000,000 steps" } }],
    });
  });

  test("is ample for one loop over a long list", () => {
    const rule = "state.ids.map(a, a * 2).filter(a, a >= 0).all(a, size(state.ids) > 0 && state.ids[0] <= a)";
    expect(slotOf(rule, REFUND, [], { state }).state).toBe("filled");
  });

  test("switches no deny off", () => {
    const rules = [{ id: "rule", when: "state.ids.exists(a, state.ids.exists(b, a + b < 0))", deny: "No" }];
    expect(submit({ rules, state }).open).toEqual({ "condition:rule": "unknown" });
  });
});
