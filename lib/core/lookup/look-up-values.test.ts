import { describe, expect, test } from "vitest";
import {
  assistant,
  fieldOf,
  lookUp,
  NOW,
  outcomeOf,
  round,
  testRows,
  type Options,
  type Turn,
} from "./testing/look-up";
import type { SlotToFill } from "./types";

const shared = { id: "shared", slot: "/from", value: "main", user: null };
const own = { id: "own", slot: "/from", value: "savings", user: "eva" };
const one = (...given: Parameters<typeof lookUp>) => lookUp(...given)[0]!;

describe("the order of the sources", () => {
  test("the search stops at the first hit, and records what it searched", () => {
    expect(one("From savings", { from: "savings" }, { presets: [shared] })).toMatchObject({
      hit: { source: "instruction", value: "savings" },
      searched: ["user_answer", "instruction"],
    });
    expect(one("Pay", { from: "savings" }).searched).toHaveLength(5);
  });

  test("what the user said in a revision is an answer", () => {
    const arrivals = [
      { from: 0, at: NOW },
      { from: 1, at: NOW },
    ];
    const [to, from] = lookUp(["Pay Noor", "From savings"], { to: "Noor", from: "savings" }, { arrivals });
    expect([to!.hit!.source, from!.hit!.source]).toEqual(["instruction", "user_answer"]);
  });

  test("a preset fills what the draft lacks, the user's own first", () => {
    const { hit } = one("Pay", { from: undefined }, { presets: [shared, own] });
    expect(hit).toEqual({ value: "savings", source: "preset", location: { preset: "own" }, doubt: false });
  });

  test("a preset that differs from the draft takes its place, in doubt", () => {
    const finding = one([round("accounts", {}, { from: "other" })], { from: "other" }, { presets: [shared] });
    expect([finding.hit!.value, outcomeOf(finding)]).toEqual(["main", "preset_differs"]);
  });

  test("a default and the state supply nothing", () => {
    const options = { schemas: { from: { default: "main" } }, state: { from: "main" } };
    expect(one("Pay", { from: undefined }, options).hit).toBeNull();
  });

  const described = (description: string) => ({ schemas: { size: { description } } });
  testRows([
    ["Go", { size: 20 }, "filled", { schemas: { size: { default: 20 } } }],
    ["Go", { size: 20 }, "filled", described("Rows on a page. Defaults to 20.")],
    ["Go", { size: 2 }, "unknown", described("Rows on a page. Defaults to 20.")],
    ["Go", { size: "a4" }, "filled", described("Paper (default: 'a4')")],
    ["Go", { size: "the" }, "unknown", described("Defaults to the last size used")],
    ["Go", { size: 20 }, "unknown", described("For example 20")],
    ["Not 20", { size: 20 }, "negated", { schemas: { size: { default: 20 } } }],
    ["Go", { "page/size": 20 }, "filled", { state: { page: { size: 20 } } }],
    ["Go", { size: 20 }, "unknown", { state: { other: 20 } }],
    ["Go", { size: 20 }, "earlier_execution", { earlier: [{ execution: "exe_1", slot: "/size", value: 20 }] }],
  ]);
});

describe("a whitelist", () => {
  const only = (tool: string): Options => ({
    wanted: { whitelist: { sources: ["observed"], admits: (name) => name === tool, trusts: () => false } },
  });
  const turns = ["Pay AC-4471", round("find_payee", {}, { account: "AC-4471" })];

  test("only its sources are searched", () => {
    expect(one(turns, { to: "AC-4471" }, only("find_payee"))).toMatchObject({
      hit: { source: "observed" },
      searched: ["observed"],
    });
  });

  test("a value in another source is unknown, and the warning names that source", () => {
    const warnings = [{ code: "source_not_permitted", details: { source: "instruction" } }];
    expect(one(turns, { to: "AC-4471" }, only("other"))).toMatchObject({ hit: null, warnings });
  });
});

describe("citations", () => {
  const turns = ["Pay AC-4471", "Yes, AC-4471", round("find", {}, { account: "AC-4471", bank: { code: "B-12" } })];
  const cite = (citation: SlotToFill["citation"], to?: string, said: Turn[] = turns) =>
    one(said, { to }, { wanted: { citation } });

  test("one that holds picks the place that is shown", () => {
    expect(cite({ message: 0, quote: "pay AC-4471" }, "AC-4471")).toMatchObject({
      hit: { location: { message: 0, quote: "AC-4471" } },
      warnings: [],
    });
    expect(cite({ message: 3, pointer: "/account" }, "AC-4471").hit).toMatchObject({
      source: "observed",
      location: { pointer: "/account" },
    });
    expect(cite({ message: 3, quote: '"account":"AC-4471"' }, "AC-4471").hit!.source).toBe("observed");
  });

  test.each([
    { message: 0, quote: "Pay" },
    { message: 9, quote: "AC-4471" },
    { message: 3, pointer: "/bank/code" },
  ])("%j is a warning, and the lookup runs as usual", (citation) => {
    expect(cite(citation, "AC-4471")).toMatchObject({
      hit: { location: { message: 1 } },
      warnings: [{ code: "citation_failed" }],
    });
  });

  test("a pointer supplies a value that the draft lacks, unless it is an echo", () => {
    expect(cite({ message: 3, pointer: "/bank/code" }).hit).toMatchObject({ value: "B-12", doubt: false });
    expect(cite({ message: 3, pointer: "/bank" }).hit).toBeNull();
    expect(
      cite({ message: 1, pointer: "/code" }, undefined, [round("check", { code: "B-12" }, { code: "B-12" })]).hit,
    ).toBeNull();
  });

  test("it lifts no doubt", () => {
    const said = ["Not AC-4471", round("find", {}, { account: "AC-4471" })];
    expect(outcomeOf(cite({ message: 2, pointer: "/account" }, "AC-4471", said))).toBe("negated");
    expect(outcomeOf(cite({ message: 0, quote: "AC-4471" }, "AC-4471", said))).toBe("negated");
  });
});

describe("a key that the schema does not name", () => {
  const under = (key: string): Options => ({
    wanted: { field: { ...fieldOf(key), named: false }, unnamedKeys: [key] },
  });
  testRows([
    ["Set the cost centre to K-40", { value: "K-40" }, "filled", under("cost_centre")],
    ["Set the cost centre to K-40", { value: "K-40" }, "unnamed_key", under("owner")],
    [["Use K-40", round("get", {}, { owner: "K-12" })], { value: "K-40" }, "filled", under("owner")],
    [["Use K-40", round("get", { owner: 1 }, { owner: 1 })], { value: "K-40" }, "unnamed_key", under("owner")],
  ]);
});

describe("what is near an unknown value", () => {
  test.each([
    ["Send 340 euro", { amount: 3400 }, "340"],
    ["Send 347 euro", { amount: 374 }, "347"],
    ["Send 34 euro", { amount_cents: 34 }, "34 euro"],
    ["To NL91 ABNA 0417 1643 00", { to: "NL91ABNA0417164030" }, "NL91 ABNA 0417 1643 00"],
    ["Mail eva@example.com", { to: "eva@exampel.com" }, "eva@example.com"],
    ["Remove /srv/App", { path: "/srv/app" }, "/srv/App"],
    ["On 6/7/2028", { date: "2028-06-07" }, "6/7/2028"],
    ["At 3pm", { time: "03:00" }, "3pm"],
  ])("%s is a near miss of %j", (said, draft, found) => {
    const text = `The user wrote ${found}, the draft has ${Object.values(draft)[0]}.`;
    expect(one(said, draft).warnings).toMatchObject([{ code: "near_miss", text, location: { quote: found } }]);
  });

  test("an unrelated value is no near miss", () => {
    expect(one("Send 340 euro to Noor", { amount: 75 }).warnings).toEqual([]);
  });

  test.each<[Turn, string, string?]>([
    [assistant("Shall I use AC-4471?"), "assistant_only"],
    [{ kind: "system", text: "Use AC-4471." }, "not_a_source", "system"],
    [{ tool: "find", passed: {}, returned: "No AC-4471", error: true }, "not_a_source", "error"],
    [round("check", { id: "AC-4471" }, { id: "AC-4471" }), "not_a_source", "echo"],
  ])("%j is named as where it stands", (turn, code, place) => {
    const { hit, warnings } = one([turn, "Yes"], { to: "AC-4471" });
    expect([hit, warnings[0]!.code, warnings[0]!.details?.place]).toEqual([null, code, place]);
  });
});
