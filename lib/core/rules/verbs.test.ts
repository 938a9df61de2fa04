import { describe, expect, test } from "vitest";
import { ASKED, IRIS, objectOf, ORDER, orderTool, submit, text } from "../testing/cases";

const under = (rule, setup = {}) => submit({ rules: [{ id: "rule", ...rule }], ...setup });
const guessed = { draft: { ...ORDER, quantity: 7 } };
const buyer = (name: string) => ({ email: `${name}@example.com`, groups: ["buyers"] });

describe("confirm", () => {
  test("a pointer covers all under it, and * is one segment", () => {
    const tool = orderTool({ lines: { type: "array", items: objectOf({ code: text, to: text }) } });
    const setup = {
      tool,
      draft: { ...ORDER, lines: [{ code: "RUG-17", to: "Delft" }] },
      turns: [ASKED, { user: "And RUG-17 to Delft." }],
    };
    expect(Object.keys(under({ confirm: "/lines" }, setup).open)).toEqual(["/lines/0/code", "/lines/0/to"]);
    expect(Object.keys(under({ confirm: "/lines/*/to" }, setup).open)).toEqual(["/lines/0/to"]);
  });

  test("a pointer that matches no slot confirms the call", () => {
    for (const draft of [ORDER, { ...ORDER, remark: null }]) {
      expect(under({ confirm: "/remark" }, { draft }).open).toEqual({ "confirm:rule": "unconfirmed" });
    }
  });

  test("a call can need different people of a group, and not its requester", () => {
    const run = under(
      { confirm: "call", by: "buyers", approvals: 2, requester: false, because: "Two sign" },
      { user: "Noor@example.com" },
    );
    expect(run.slot("confirm:rule")).toMatchObject({
      list: "user",
      reasons: [{ rule: "rule", because: "Two sign", owner: "organisation" }],
    });
    for (const person of [IRIS, buyer("noor")]) {
      expect(run.attempt({ approvals: [run.approval("confirm:rule")] }, person)).toMatchObject({
        refused: "forbidden",
      });
    }
    const once = run.approve("confirm:rule", buyer("bram")).approve("confirm:rule", buyer("bram"));
    expect([once.verdict, once.approve("confirm:rule", buyer("cleo")).verdict]).toEqual(["pending", "cleared"]);
  });

  test("an approval stops counting when the rule comes to ask for a group", () => {
    const approved = under({ confirm: "call" }).approve("confirm:rule");
    expect(approved.under([{ id: "rule", confirm: "call", by: "buyers" }]).verdict).toBe("pending");
  });
});

describe("require", () => {
  const inStock = { require: "observed.get_stock.left >= args.quantity" };
  const stock = (sku: string, left: number) => ({ tool: "get_stock", with: { sku, depot: "north" }, gives: { left } });
  const state = (...turns) => under(inStock, { turns: [ASKED, ...turns] }).slot("condition:rule").state;

  test("reads the newest result whose call agrees with this one", () => {
    expect(state(stock("LAMP-204", 90), stock("RUG-17", 0))).toBe("filled");
    expect(state(stock("LAMP-204", 90), stock("LAMP-204", 0), stock("RUG-17", 90))).toBe("unmet");
    expect(state(stock("RUG-17", 90))).toBe("unknown");
    expect(state(stock("LAMP-204", 90), { ...stock("LAMP-204", 90), error: true })).toBe("unknown");
  });

  test("says where it looked", () => {
    expect(under(inStock, { turns: [ASKED, stock("LAMP-204", 90)] }).slot("condition:rule")).toMatchObject({
      source: "observed",
      location: { message: 2 },
    });
    expect(under({ require: "args.quantity < 50" }).slot("condition:rule").source).toBe("preset");
  });

  test("no answer fills it", () => {
    expect(under(inStock).attempt({ answers: [{ slot: "condition:rule", value: true }] })).toMatchObject({
      refused: "invalid_review",
    });
  });

  test("never blocks for a value that is only unknown", () => {
    const setup = { draft: { ...ORDER, sku: "DESK-881" }, turns: [ASKED, stock("RUG-17", 0), stock("MAT-18", 90)] };
    for (const rule of [inStock, { require: "has(args.sku)" }, { when: "args.sku == 'RUG-17'", require: "false" }]) {
      const run = under(rule, setup);
      expect([run.slot("condition:rule").state, run.answer("/sku", "MAT-18").verdict]).toEqual(["unknown", "cleared"]);
    }
  });

  test("takes the place of the label that it covers, unless its scope is unsure", () => {
    const tool = orderTool({}, { description: "[required] It is in stock.\n[required] It is legal" });
    const covering = { require: "true", covers: "it is in stock" };
    expect(Object.keys(under(covering, { tool }).open)).toEqual(["condition:required-2"]);
    expect(Object.keys(under({ ...covering, user: "*" }, { tool }).open)).toHaveLength(2);
  });
});

test("ask, deny and notice each give their slot", () => {
  expect(under({ ask: "The budget allows it" }).answer("condition:rule", true).verdict).toBe("cleared");
  expect(under({ notice: "Tax is extra" }).open).toEqual({ "notice:rule": "unconfirmed" });
  expect(under({ deny: "Closed" }, guessed).judgement).toMatchObject({
    verdict: "blocked",
    questions: [],
    rules: ["rule"],
  });
});

describe("sources", () => {
  const seen = (gives) => ({ turns: [{ user: "Order 40 right now." }, { tool: "search", gives }] });
  const only = (...lists) => lists.map((sources, index) => ({ id: `only-${index}`, slot: "/sku", sources }));
  const state = (rules, gives) => submit({ rules, ...seen(gives) }).slot("/sku").state;

  test("intersect", () => {
    const record = { sku: "LAMP-204" };
    expect(state(only(["observed"], ["observed:search", "preset"]), record)).toBe("filled");
    expect(state(only(["observed:catalogue"], ["observed:search"]), record)).toBe("unknown");
    expect(submit({ rules: only(["instruction"], ["preset"]) }).slot("/sku").state).toBe("unknown");
  });

  test("trust running text only of a tool that a sure rule names", () => {
    const page = "The lamp that you want is LAMP-204 in our catalogue.";
    expect(state(only(["observed"]), page)).toBe("unconfirmed");
    expect(state(only(["observed:search"]), page)).toBe("filled");
    expect(state([{ ...only(["observed:search"])[0], user: "*" }], page)).toBe("unconfirmed");
  });
});

describe("waive", () => {
  test("lets a guess through, marked, and keeps a source where there is one", () => {
    const run = under({ waive: "/*" }, guessed);
    expect(run.slot("/quantity")).toMatchObject({
      state: "waived",
      value: 7,
      source: null,
      reasons: [{ rule: "rule" }],
    });
    expect([run.slot("/sku").state, run.verdict, run.judgement.rules]).toEqual(["filled", "cleared", ["rule"]]);
  });

  test("lifts no confirmation, no missing field and no negation", () => {
    const tool = orderTool({}, { description: "[confirm] quantity" });
    expect(under({ waive: "/*" }, { tool, draft: { quantity: 7 } }).open).toEqual({
      "/quantity": "unconfirmed",
      "/sku": "unknown",
    });
    const refused = { draft: { ...ORDER, remark: "Delft" }, turns: [ASKED, { user: "Not Delft." }] };
    expect(under({ waive: "/*" }, refused).open).toEqual({ "/remark": "unconfirmed" });
  });

  test("and pass read the draft, unless the model dropped it", () => {
    expect(under({ when: "args.quantity < 10", waive: "/quantity" }, guessed).verdict).toBe("cleared");
    const pass = { when: "args.quantity < 10", pass: true };
    expect(under(pass, guessed).ids).toEqual([]);
    expect(under(pass, { ...guessed, citations: { "/quantity": "no_result" } }).ids).toContain("intent:action");
  });
});

describe("readback", () => {
  const agreed = [ASKED, { assistant: "I will order 40 of LAMP-204. Shall I?" }, { user: "Yes." }];
  const readback = (rule, setup = {}) =>
    submit({
      rules: [
        { id: "rule", ...rule },
        { id: "own", readback: true },
      ],
      turns: agreed,
      ...setup,
    });

  test("the user's yes approves a value or the call", () => {
    expect(readback({ confirm: "/quantity" }).slot("/quantity")).toMatchObject({
      state: "filled",
      approval: { readback: { message: 2 } },
    });
    expect(readback({ confirm: "call" }).verdict).toBe("cleared");
    expect(under({ confirm: "call" }, { turns: agreed }).verdict).toBe("pending");
  });

  test("it needs every value read back, and stands in for no named approver", () => {
    expect(
      readback({ confirm: "call" }, { draft: { ...ORDER, remark: "Delft" }, state: { remark: "Delft" } }).verdict,
    ).toBe("pending");
    for (const need of [{ by: "buyers" }, { approvals: 1 }, { requester: false }]) {
      expect(readback({ confirm: "call", ...need }).verdict).toBe("pending");
    }
  });

  test("one yes does not order twice, but a new one does", () => {
    const run = readback({ confirm: "call" }, { repeat: true });
    expect(run.open).toEqual({ "confirm:repeat": "unconfirmed" });
    expect(run.revise({}, agreed.slice(1)).verdict).toBe("cleared");
  });

  test("a change after a review goes back to a reviewer", () => {
    expect(readback({ confirm: "call" }, { revised: true }).open).toEqual({ "confirm:revision": "unconfirmed" });
  });
});

test("effects add to the provider's, unless the scope is unsure", () => {
  const intent = { action: "Order", timing: "right now", effect: "reserved" };
  const tool = orderTool({}, { _meta: { "paraaf/effects": ["ordered"] } });
  expect(under({ effects: "reserved" }, { tool, intent }).verdict).toBe("cleared");
  expect(under({ effects: "reserved", user: "*" }, { tool, intent }).verdict).toBe("pending");
  expect(under({ effects: "ordered" }, { intent }).verdict).toBe("blocked");
});

test("the shortest expiry wins, and an unsure one never lengthens the wait", () => {
  const hours = (...rules) =>
    submit({ rules: rules.map((rule, index) => ({ id: `r${index}`, ...rule })) }).judgement.lifetimeMs / 3600_000;
  expect([hours({ expires: "3d" }), hours({ expires: "3d" }, { expires: "90m" })]).toEqual([72, 1.5]);
  expect([hours({ expires: "3d", user: "*" }), hours({ expires: "1h", user: "*" })]).toEqual([24, 1]);
});
