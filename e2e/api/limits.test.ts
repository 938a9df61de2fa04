import { afterAll, beforeAll, expect, test } from "vitest";
import { bodyOf, createCaller } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { payment, review, shopTools, slotOf, SUPPLIER, user } from "../support/shop";

let app: Paraaf<"bot" | "other", "olga" | "femke">;
beforeAll(async () => {
  const people = { olga: ["operator"], femke: ["operator", "finance"] };
  app = await startParaaf({ keys: { bot: "agent", other: "agent" }, people });
  bodyOf(await app.admin.put("/providers/shop/tools", shopTools));
});
afterAll(() => app?.stop());

const save = async (...rules) => bodyOf(await app.admin.put("/rules", { rules }));
const submit = async (changes, agent = app.bot) => bodyOf(await agent.post("/executions", payment(changes)), 201);
const claim = ({ id }, agent = app.bot) => agent.post(`/executions/${id}/claim`);
const read = async ({ id }) => bodyOf(await app.admin.get(`/executions/${id}`));
async function run(changes, agent = app.bot) {
  const execution = await submit(changes, agent);
  bodyOf(await claim(execution, agent));
  return execution;
}
const limited = (limit, more = {}) => ({ id: "limit", tool: "pay_*", limit, ...more });
const DAILY = { sum: "/amount", max: 200, per: ["user"], within: "24h" };
const booked = (ledger) => ({
  arguments: { account: SUPPLIER, amount: 80, ledger },
  messages: [user(`Transfer 80 euro to ${SUPPLIER} right now, on ledger ${ledger}.`)],
});

test("split payments do not pass a daily limit, whichever agent sends them and however the user is spelt", async () => {
  await save(limited(DAILY));
  const first = await run({ amount: 90, user: "anna" });
  const second = await run({ amount: 95, user: "Anna" }, app.other);
  const third = await submit({ amount: 20, user: "anna" });
  expect(third.status).toBe("blocked");
  const totals = { used: 185, count: 2, unread: 0, adds: 20, max: 200, sum: "/amount", within: "24h" };
  expect(slotOf(third, "condition:limit").usage).toEqual(totals);
  for (const path of ["/executions", `/executions/${third.id}`, `/executions/${third.id}/history`]) {
    expect(JSON.stringify(bodyOf(await app.bot.get(path)))).not.toContain(second.id);
  }
  expect(slotOf(await read(third), "condition:limit").usage).toMatchObject({
    ...totals,
    calls: [
      { execution: second.id, amount: 95 },
      { execution: first.id, amount: 90 },
    ],
  });
  expect(third.feedback).not.toContain("185");
  await run({ amount: 15, user: "anna" });
  await run({ amount: 200, user: "bram" });
  expect(bodyOf(await app.admin.get(`/executions/${third.id}/replay`)).judgements).toMatchObject([{ result: "same" }]);
});

test("the claim counts again, and a call that failed or never ran uses nothing", async () => {
  await save(limited(DAILY));
  const [one, two] = [await submit({ amount: 150, user: "cleo" }), await submit({ amount: 151, user: "cleo" })];
  expect([one.status, two.status]).toEqual(["cleared", "cleared"]);
  bodyOf(await claim(one));
  bodyOf(await claim(two), 409, "not_cleared");
  expect((await read(two)).status).toBe("blocked");
  bodyOf(await app.bot.post(`/executions/${one.id}/outcome`, { status: "failed" }));
  await run({ amount: 152, user: "cleo" });
});

test("what ran before the rule counts, by a key in any grouping, until its period has passed", async () => {
  await save();
  await run(booked("KP 4410"));
  await save(limited({ count: 1, per: ["/ledger"], within: "1h" }));
  for (const ledger of ["KP 4410", "kp4410", "KP 44 10", "#KP-4410"])
    expect((await submit(booked(ledger))).status).toBe("blocked");
  expect((await submit(booked("KP 4411"))).status).toBe("cleared");

  const later = { ...booked("KP 4410"), timeZone: "UTC", intent: { action: "Transfer", timing: "in 3 hours" } };
  later.messages = [user(`Transfer 80 euro to ${SUPPLIER} in 3 hours, on ledger KP 4410.`)];
  expect((await submit(later)).status).toBe("cleared");
});

test("a list does not get round the limit on one of its items", async () => {
  const inputSchema = { type: "object", properties: { to: { type: "array", items: { type: "string" } } } };
  bodyOf(await app.admin.put("/providers/post/tools", [{ name: "invite", inputSchema }]));
  await save(
    { id: "once", tool: "invite", limit: { count: 1, per: ["/to"] } },
    { id: "free", tool: "invite", waive: ["/to", "intent:action", "intent:timing"] },
  );
  const invite = (...to) => ({ tool: "invite", arguments: { to }, messages: [], intent: {} });
  await run(invite("ann", "bartholomew"));
  expect((await submit(invite("christopher", "ann"))).status).toBe("blocked");
  await run(invite("christopher", "dirk"));
});

test("a person's answer draws on the allowance of the value that would run", async () => {
  await save(limited({ count: 1, per: ["/ledger"] }));
  await run(booked("KP 7000"));
  const guessed = await submit({ arguments: booked("KP 9999").arguments });
  expect(slotOf(guessed, "condition:limit").state).toBe("unknown");
  bodyOf(await review(app.olga, guessed, { answer: { "/ledger": "KP 7000" } }), 422, "invalid_review");
  expect(bodyOf(await review(app.olga, guessed, { answer: { "/ledger": "KP 7001" } })).status).toBe("cleared");
});

test("a conversation is one agent's, and a call without one is held for a person who can only reject", async () => {
  await save(limited({ count: 1, per: ["conversation"] }));
  await run({ amount: 11, conversation: "talk" });
  expect((await submit({ amount: 12, conversation: "talk" })).status).toBe("blocked");
  await run({ amount: 13, conversation: "talk" }, app.other);

  const loose = await submit({ amount: 14 });
  const listed = async (view) => JSON.stringify(bodyOf(await app.olga.get(`/queue?view=${view}`))).includes(loose.id);
  expect([loose.status, await listed("all"), await listed("mine")]).toEqual(["pending", true, false]);
});

test("under otherwise: ask, a call that lost its room at the claim waits for the group", async () => {
  await save(limited(DAILY, { otherwise: "ask", by: "finance" }));
  const late = await submit({ amount: 120, user: "dirk" });
  await run({ amount: 121, user: "dirk" });
  bodyOf(await claim(late), 409, "not_cleared");
  const waiting = await read(late);
  bodyOf(await review(app.olga, waiting, { approve: ["confirm:limit"] }), 403);
  bodyOf(await review(app.femke, waiting, { approve: ["confirm:limit"] }));
  bodyOf(await claim(late));
});

test("a trial counts what had run by then", async () => {
  await save();
  await run({ amount: 150, user: "eva" });
  const second = await run({ amount: 149, user: "eva" });
  const { changes } = bodyOf(await app.admin.post("/rules/trial?limit=2", { rules: [limited(DAILY)] }));
  expect(changes).toMatchObject([{ id: second.id, status: "running", takesEffect: false, after: "blocked" }]);
});

test("an erased call still counts for its agent, with an amount that cannot be read", async () => {
  await save();
  const { key } = bodyOf(await app.admin.post("/keys", { name: "third", role: "agent" }), 201);
  const third = createCaller(app.origin, { authorization: `Bearer ${key}` });
  await save(limited({ ...DAILY, per: ["agent"] }));
  await run({ amount: 60, user: "gone" }, third);
  expect((await submit({ amount: 61 }, third)).status).toBe("cleared");
  expect(await app.cli(["audit", "erase", "--user", "gone", "--yes"])).toMatchObject({ status: 0 });
  expect(slotOf(await submit({ amount: 62 }, third), "condition:limit")).toMatchObject({
    state: "unknown",
    usage: { unread: 1 },
  });
});
