import { describe, expect, test } from "vitest";
import { judgeAlone } from "../../judge-alone";
import { ASKED, blocksOf, caseOf, IRIS, objectOf, ORDER, orderTool, Run, submit, text } from "../../testing/cases";
import { parseRules } from "../parse-rules";

const ran = (args, more = {}) => ({ tool: "place_order", with: args, gives: { ok: true }, ...more });
const slotOf = (c) => judgeAlone(c).slots.find(({ id }) => id.endsWith(":rule"));
const under = (limit, earlier = [], { rule = {}, ...setup } = {}) =>
  slotOf(caseOf({ rules: [{ id: "rule", limit, ...rule }], turns: [...earlier, ASKED], ...setup }));
const SUM = { sum: "/quantity", max: 100 };

describe("a count", () => {
  const once = { count: 1, per: "/sku" };

  test("takes this call and those that ran with the same key, however it was spelt", () => {
    expect(under(once, [ran({ sku: "RUG-17" })]).state).toBe("filled");
    const spellings = ["LAMP-204", "lamp-204", "LAMP - 204", "#LAMP-204", "LAMP204", "LAMP–204", "LAMP\u200b-２０４"];
    for (const sku of spellings) expect(under(once, [ran({ sku })]).state).toBe("unmet");
    expect(under({ count: 1, per: "/quantity" }, [ran({ quantity: -ORDER.quantity })]).state).toBe("filled");
  });

  test("gives each item of a list its own allowance, whatever else is in the list", () => {
    const tool = orderTool({ to: { type: "array", items: text } });
    const rules = [
      { id: "rule", limit: { count: 2, per: ["/sku", "/to"] } },
      { id: "free", waive: "/to" },
    ];
    const turns = [ran({ ...ORDER, to: ["ann", "bob", "bob"] }), ran({ ...ORDER, to: "ann" }), ASKED];
    const slotFor = (...to) => slotOf(caseOf({ tool, rules, turns, draft: { ...ORDER, to } }));
    expect(slotFor("cas", "ann")).toMatchObject({ state: "unmet", usage: { used: 2 } });
    expect(slotFor("cas", "bob")).toMatchObject({ state: "filled", usage: { used: 1 } });
    expect(slotFor("cas", "cas")).toMatchObject({ state: "filled", usage: { used: 0 } });
  });

  test("leaves out a call that failed, and one outside the scope", () => {
    expect(under(once, [ran(ORDER, { error: true })]).state).toBe("filled");
    const rule = { tool: "place_*", when: "args.quantity > 10" };
    expect(under(once, [ran(ORDER, { tool: "get_stock" }), ran({ ...ORDER, quantity: 1 })], { rule }).state).toBe(
      "filled",
    );
    expect(under(once, [ran({ sku: ORDER.sku })], { rule }).state).toBe("unmet");
  });

  test("takes a call that waits ahead of this one, and not the call itself", () => {
    const call = (args, block) => ({ message: 1, block, kind: "call", tool: "place_order", arguments: args });
    const other = { ...ORDER, quantity: 2 };
    const stateWith = (...calls) =>
      slotOf({
        ...caseOf({ rules: [{ id: "rule", limit: once }] }),
        conversation: [...blocksOf([ASKED]), ...calls.map(call)],
      }).state;
    expect([stateWith(ORDER), stateWith(ORDER, other), stateWith(other, ORDER)]).toEqual(["filled", "filled", "unmet"]);
  });

  test.each([["user"], ["/remark"]])("is unknown with no %s", (per) => {
    expect(under({ count: 5, per })).toMatchObject({
      state: "unknown",
      reasons: [{ details: { fault: `the call has no ${per}` } }],
    });
  });

  test("is unknown where nobody has counted", () => {
    expect(submit({ rules: [{ id: "rule", limit: once }] }).open).toEqual({ "condition:rule": "unknown" });
  });
});

describe("a sum", () => {
  test("may reach its maximum, and shows what is used", () => {
    expect(under(SUM, [ran({ quantity: 25 }), ran({ quantity: "35" })])).toMatchObject({
      state: "filled",
      text: "At most 100 of /quantity",
      usage: {
        used: 60,
        adds: 40,
        max: 100,
        count: 2,
        calls: [
          { message: 2, amount: 35 },
          { message: 0, amount: 25 },
        ],
      },
    });
    expect(under(SUM, [ran({ quantity: 60.01 })])).toMatchObject({ state: "unmet", reasons: [{ code: "over_limit" }] });
  });

  test("adds cents exactly", () => {
    expect(under({ ...SUM, max: 40.3 }, [ran({ quantity: 0.1 }), ran({ quantity: 0.2 })]).state).toBe("filled");
  });

  test("is not freed by a negative amount", () => {
    expect(under(SUM, [ran({ quantity: 90 }), ran({ quantity: -90 })]).state).toBe("unmet");
  });

  test("is unknown while an amount is missing, unknown or no number", () => {
    expect(under(SUM, [], { draft: { sku: ORDER.sku } }).state).toBe("unknown");
    expect(under(SUM, [], { draft: { ...ORDER, quantity: 7000 } }).state).toBe("unknown");
    expect(under(SUM, [ran({ quantity: "all" })])).toMatchObject({ state: "unknown", usage: { unread: 1 } });
  });

  test("adds up a list, of which each item needs an amount", () => {
    const tool = orderTool({ lines: { type: "array", items: objectOf({ code: text, price: { type: "number" } }) } });
    const rules = [
      { id: "rule", limit: { sum: "/lines/*/price", max: 50 } },
      { id: "free", waive: "/lines" },
    ];
    const stateOf = (...lines) => slotOf(caseOf({ tool, rules, draft: { ...ORDER, lines } })).state;
    expect(stateOf({ price: 20 }, { price: 30 })).toBe("filled");
    expect(stateOf({ price: 20 }, { price: 31 }, { price: -5 })).toBe("unmet");
    expect(stateOf({ price: 20 }, { code: "RUG-17" })).toBe("unknown");
  });
});

describe("otherwise: ask", () => {
  const rule = { id: "rule", otherwise: "ask", by: "buyers" };

  test.each(["args.quantity < 10", "observed.get_stock.left > 0"])("sends %s to a person of the group", (require) => {
    const run = submit({ rules: [{ ...rule, require }] });
    expect(run.open).toEqual({ "confirm:rule": "unconfirmed" });
    expect(run.attempt({ approvals: [run.approval("confirm:rule")] }, IRIS)).toMatchObject({ refused: "forbidden" });
    expect(run.approve("confirm:rule", { ...IRIS, groups: ["buyers"] }).verdict).toBe("cleared");
  });

  test("asks nothing where the rule holds", () => {
    expect(under(SUM, [], { rule })).toMatchObject({ id: "condition:rule", state: "filled" });
    expect(under(SUM, [ran(ORDER), ran(ORDER)], { rule })).toMatchObject({ id: "confirm:rule", usage: { used: 80 } });
  });

  test("is not for the user to approve", () => {
    const turns = [ASKED, { assistant: "That is 40 of LAMP-204. Shall I order?" }, { user: "Yes." }];
    const rules = [
      { id: "rule", require: "false", otherwise: "ask" },
      { id: "own", readback: true },
    ];
    expect(new Run(caseOf({ turns, rules })).open).toEqual({ "confirm:rule": "unconfirmed" });
  });
});

test.each([
  [{ limit: 3 }, /Expected \{ count: 1 \} or/],
  [{ limit: { sum: "/amount" } }, /Expected \{ count: 1 \} or/],
  [{ limit: { count: 1, sum: "/amount", max: 5 } }, /Expected \{ count: 1 \} or/],
  [{ limit: { count: 0 } }, /use deny/],
  [{ limit: { count: 1, withn: "1h" } }, /Did you mean "within"/],
  [{ limit: { count: 1, per: ["order_id"] } }, /Did you mean "\/order_id"/],
  [{ limit: { count: 1, per: ["/items/*"] } }, /cannot have a \*/],
  [{ limit: { count: 1 }, by: "finance" }, /only together with otherwise: ask/],
  [{ deny: "No", otherwise: "ask" }, /otherwise goes only with require or limit/],
])("%j is refused", (rule, detail) => {
  expect(parseRules(JSON.stringify({ rules: [{ id: "rule", ...rule }] }))).toMatchObject({
    faults: [{ detail: expect.stringMatching(detail) }],
  });
});
