import { afterAll, beforeAll, expect, test } from "vitest";
import { callsIn, reportSchema } from "@/lib/contract/report";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { refund, REFUND_RULES, setUpRefunds, signedRefund } from "../support/refunds";
import { GUESS, guessedPayment, payment, review, SUPPLIER, user } from "../support/shop";

let paraaf: Paraaf<"agent" | "auditor", "ada" | "ben">;
const submit = async (body) => bodyOf(await paraaf.agent.post("/executions", body), 201);
const report = async (query = "") => reportSchema.parse(bodyOf(await paraaf.auditor.get(`/reports${query}`)));

beforeAll(async () => {
  paraaf = await startParaaf({
    keys: { agent: "agent", auditor: "auditor" },
    people: { ada: ["operator", "finance"], ben: ["operator", "finance"] },
  });
  const { admin, agent, ada, ben } = paraaf;
  await setUpRefunds(admin);

  await submit({ tool: "find_supplier", arguments: { name: "Bakery" } });
  await submit(payment());
  await submit(refund("A-1", 90_000));
  await submit({ tool: "secret_tool_name", arguments: { secret_key: 1 } });
  await signedRefund(agent, [ada, ben], "A-2");
  bodyOf(await ada.post(`/executions/${(await submit(refund("A-3", 800))).id}/reject`, { reason: "No" }));
  bodyOf(await review(ada, await submit(guessedPayment()), { answer: { "/account": GUESS } }));
  bodyOf(await review(ada, await submit(guessedPayment()), { answer: { "/account": SUPPLIER } }));
  const mended = await submit(guessedPayment());
  bodyOf(await agent.post(`/executions/${mended.id}/revisions`, { messages: [user(`It is ${GUESS}.`)] }));
  bodyOf(await agent.post(`/executions/${(await submit(guessedPayment())).id}/cancel`));
  const items = [{ sku: "secret-1" }, { sku: "secret-2", secret_inner: "secret-3" }];
  await submit({ ...refund("A-4", 20, { items, secret_outer: { 7: "secret-4" } }), user: "secret@example.com" });
  await submit(guessedPayment({ shadow: true }));
});
afterAll(() => paraaf.stop());

test("each call is in exactly one course, and a change moves it", async () => {
  const { courses, days } = await report();
  expect(courses).toEqual({
    read: 1,
    cleared: 1,
    mended: 1,
    approved: 3,
    waiting: 1,
    lapsed: 1,
    rejected: 1,
    blocked: 2,
  });
  expect(days.reduce((sum, day) => sum + callsIn(day.courses), 0)).toBe(11);
});

test("reasons are ranked by tool, slot and rule, and count once however often the call is judged", async () => {
  const { reasons, tools, slots, rules } = await report();
  expect(reasons[0]).toEqual({ code: "no_source", owner: "user", count: 5 });
  expect(tools).toMatchObject([
    { tool: "shop/pay_supplier", calls: 5, stopped: 4, topReason: { slot: "/account" } },
    { tool: "shop/refund_order", calls: 4, stopped: 4, topReason: { slot: "confirm:large-refund" } },
    { tool: null, calls: 1, stopped: 1, topReason: { code: "unknown_tool" } },
  ]);
  expect(slots[0]).toEqual({ tool: "shop/pay_supplier", slot: "/account", code: "no_source", owner: "user", count: 4 });
  expect(rules).toEqual([
    { rule: "large-refund", held: 2, blocked: 0 },
    { rule: "no-fortune", held: 0, blocked: 1 },
  ]);
});

test("the counters hold no value, user, index or name that the model made up", async () => {
  const slots = (await report()).slots.filter(({ tool, slot }) => tool === "shop/refund_order" && slot[0] === "/");
  expect(slots.map(({ slot, count }) => `${slot} ${count}`)).toEqual([
    "/(unnamed) 1",
    "/items/*/(unnamed) 1",
    "/items/*/sku 1",
  ]);
  expect(JSON.stringify(await paraaf.sql('SELECT * FROM "Counter"'))).not.toMatch(/secret|@|NL\d\d|A-\d/);
});

test("decisions, adopted guesses and approvals by rule are counted", async () => {
  const { waits, guesses, checks } = await report();
  expect(waits.reduce((sum, { count }) => sum + count, 0)).toBe(4);
  expect(guesses).toMatchObject({ adopted: 1, replaced: 1, slots: [{ tool: "shop/pay_supplier", slot: "/account" }] });
  expect(checks).toMatchObject([{ rule: "large-refund", approved: 2, refused: 1, suspect: false }]);
});

test("shadow executions are reported apart", async () => {
  const { courses, slots } = await report("?shadow=true");
  expect([callsIn(courses), courses.waiting, slots.length]).toEqual([1, 1, 1]);
});

test("a period takes in both of its ends, and one that ends before it starts is refused", async () => {
  const { days } = await report();
  expect(callsIn((await report(`?from=${days[0].day}&to=${days.at(-1)!.day}`)).courses)).toBe(11);
  expect(await report("?to=2020-01-01")).toMatchObject({ days: [], reasons: [], checks: [] });
  expect(bodyOf(await paraaf.auditor.get("/reports?from=2021-01-01&to=2020-01-01"), 422).detail).toContain("/to");
  bodyOf(await paraaf.auditor.get("/reports?from=yesterday"), 422);
  bodyOf(await paraaf.agent.get("/reports"), 403);
});

test("a call with very many, very long or unusual field names is still recorded", async () => {
  const long = Array.from({ length: 3000 }, (_, index) => String.fromCodePoint(0x4e00 + ((index * 7919) % 20_000)));
  const names = [long.join(""), "nul\u0000", ...Array.from({ length: 1500 }, (_, index) => `field${index}`)];
  const properties = Object.fromEntries(names.map((name) => [name, {}]));
  const tools = [{ name: "wide", inputSchema: { type: "object", properties } }];
  expect(bodyOf(await paraaf.admin.put("/providers/odd/tools", { tools })).invalid).toEqual([]);
  await submit({ tool: "wide", arguments: Object.fromEntries(names.map((name) => [name, "x"])), shadow: true });
  expect((await report("?shadow=true")).courses.waiting).toBe(2);
});

test("a call needed a person if one signed it or it waited for one, however it ended", async () => {
  const before = await report();
  expect(before.neededPerson).toMatchObject({ approved: 3, waiting: 1, lapsed: 1, rejected: 1, mended: 0, blocked: 0 });
  const selfCleared = await submit(payment({ amount: 81 }));
  bodyOf(await paraaf.ada.post(`/executions/${selfCleared.id}/reject`, { reason: "No" }));
  bodyOf(await review(paraaf.ada, await submit(refund("A-5", 900)), { approve: ["confirm:large-refund"] }));
  await submit(refund("A-6", 950));
  bodyOf(await paraaf.admin.put("/rules", REFUND_RULES.replace("50000", "850")));

  const { courses, neededPerson } = await report();
  expect(courses).toEqual({ ...before.courses, rejected: 2, blocked: 4 });
  expect(neededPerson).toEqual({ ...before.neededPerson, blocked: 1 });
});

test("all of these counters follow from the ledger", async () => {
  expect(await paraaf.cli(["audit", "verify"])).toMatchObject({ status: 0 });
});
