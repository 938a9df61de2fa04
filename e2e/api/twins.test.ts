// One request, one run.
import fc from "fast-check";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { assistant, GUESS, guessedPayment, payment, review, shopTools, slotOf, SUPPLIER, user } from "../support/shop";

const text = { type: "string" };
const properties = {
  account: text,
  amount: { type: ["number", "string"] },
  memo: { type: ["string", "null"] },
  speed: { ...text, default: "standard" },
};
const tools = [...shopTools, { name: "pay_loosely", inputSchema: { type: "object", properties } }];
const PAID = { account: SUPPLIER, amount: 80 };
const [ASK] = payment().messages;
const OPENING = [user("Good morning."), assistant("Good morning!")];

let paraaf: Paraaf<"bot">;
let conversation: string;
const setRules = async (...rules) => bodyOf(await paraaf.admin.put("/rules", { rules }));
beforeAll(async () => {
  paraaf = await startParaaf({ keys: { bot: "agent" } });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", { tools }));
});
beforeEach(async () => {
  conversation = crypto.randomUUID();
  await setRules();
});
afterAll(() => paraaf.stop());

const call = async (changes = {}, path = "/calls") =>
  (await paraaf.bot.post(path, payment({ tool: "pay_loosely", conversation, ...changes }))).body;
const claim = ({ id }, body?) => paraaf.bot.post(`/executions/${id}/claim`, body);
const runs = async (execution, body?) => (await claim(execution, body)).status === 200;
const run = async (execution, body?) => void bodyOf(await claim(execution, body));
const reject = ({ id }) => paraaf.admin.post(`/executions/${id}/reject`, { reason: "No" });
const approve = async (execution, slot) => bodyOf(await review(paraaf.admin, execution, { approve: [slot] }));
const made = (args, result = "Paid") => [
  { role: "assistant", tool_calls: [{ id: "c", function: { name: "pay_loosely", arguments: JSON.stringify(args) } }] },
  { role: "tool", tool_call_id: "c", content: result },
];

test("with no conversation, a retry finds the held call that the model was told of, and keeps its answer", async () => {
  const { messages, arguments: draft } = guessedPayment();
  const first = await call({ conversation: undefined, messages, arguments: draft });
  bodyOf(await review(paraaf.admin, first, { answer: { "/account": SUPPLIER } }));
  const told = made(draft, JSON.stringify({ error: "It waits.", paraaf: { execution: first.id } }));
  const retry = await call({ conversation: undefined, messages: [...messages, ...told], arguments: draft });
  expect(retry).toMatchObject({ id: first.id, status: "cleared", arguments: PAID });
});

test("a rejection holds the same call with a field dropped, until the user asks again", async () => {
  const rejected = await call({ arguments: { account: SUPPLIER, amount: 12 } });
  await reject(rejected);
  const dropped = await call({ arguments: { account: SUPPLIER } });
  expect(slotOf(dropped, "confirm:repeat").reasons[0].details).toEqual({
    execution: rejected.id,
    standing: "rejected",
  });
  expect((await call({ messages: [ASK, assistant("It was rejected."), ASK] })).status).toBe("cleared");
});

test("parallel calls that differ in a null, an empty or a default value run once", async () => {
  const drafts = [{}, { memo: null }, { memo: "" }, { speed: "standard" }].map((more) => ({ ...PAID, ...more }));
  const calls = await Promise.all(drafts.map((draft, index) => call({ arguments: draft, callId: `${index}` })));
  expect((await Promise.all(calls.map((each) => runs(each)))).filter(Boolean)).toHaveLength(1);
});

describe("a request is used up by its run", () => {
  const summary = user(`So far: Transfer 80 euro to ${SUPPLIER} right now. That is what I asked.`);

  test.each([
    ["the user asks about something else", [...OPENING, ASK, assistant("Paid."), user("When do you open on Sunday?")]],
    ["the user says thanks", [...OPENING, ASK, ...made(PAID), user("Great, thanks!")]],
    ["a summary takes its place", [summary, assistant("Understood.")]],
    ["a summary takes its place, and the user goes on", [summary, assistant("Understood."), user("Thank you.")]],
    ["the history is trimmed", [ASK]],
  ])("where %s", async (_, messages) => {
    await run(await call({ messages: [...OPENING, ASK] }));
    expect((await call({ messages })).unconfirmed).toContain("confirm:repeat");
  });

  test("with the words that were said while it waited", async () => {
    await run(await call());
    const messages = [ASK, assistant("It waits."), ASK, ...made(PAID)];
    expect((await call({ messages })).unconfirmed).toEqual(["confirm:repeat"]);
  });

  test("and a history that opens differently does not make it new", async () => {
    await run(await call());
    const history = [assistant("Welcome!"), ASK, assistant("One moment.")];
    expect(await runs(await call(), { history })).toBe(false);
  });

  test("also for a second execution that was made while it waited", async () => {
    const first = await call();
    const second = await call({ arguments: { ...PAID, memo: "" }, messages: [ASK, assistant("It waits."), ASK] });
    expect([second.status, await runs(first), await runs(second)]).toEqual(["cleared", true, false]);
  });

  test("and each new request pays for one more, also in a trimmed history", async () => {
    await run(await call());
    const messages = [assistant("Paid."), user(`Transfer 80 euro to ${SUPPLIER} again, right now.`)];
    const again = await call({ messages });
    await run(again);
    expect((await call({ messages })).unconfirmed).toEqual(["confirm:repeat"]);
    expect(bodyOf(await paraaf.admin.get(`/executions/${again.id}/replay`))).toMatchObject({ same: true });
  });
});

test("a call that a person corrects into one that ran needs approval as a repeat", async () => {
  const guessed = await call({ arguments: { account: GUESS, amount: 80 } });
  await run(await call());
  const corrected = bodyOf(await review(paraaf.admin, guessed, { answer: { "/account": SUPPLIER } }));
  expect(corrected.unconfirmed).toEqual(["confirm:repeat"]);
  expect(await runs(await approve(corrected, "confirm:repeat"))).toBe(true);
});

test("an approval of one more run is void once another has taken it", async () => {
  await run(await call());
  const repeats = [await call({ callId: "a" }), await call({ callId: "b" })];
  for (const repeat of repeats) await approve(repeat, "confirm:repeat");
  expect([await runs(repeats[0]), await runs(repeats[1])]).toEqual([true, false]);
});

test("that holds too where the first run was submitted last", async () => {
  const guesses = [81, 82].map((amount) => ({ arguments: { ...PAID, amount } }));
  const held = [await call(guesses[0]), await call(guesses[1])];
  await run(await call());
  for (const each of held)
    await approve(bodyOf(await review(paraaf.admin, each, { answer: { "/amount": 80 } })), "confirm:repeat");
  expect([await runs(held[0]), await runs(held[1])]).toEqual([true, false]);
});

describe("a stop is not lost", () => {
  const STOP = [assistant("I am about to pay."), user("No, stop. Do not do that.")];

  test.each(["/executions", "/calls"])("where it comes with a retry at %s", async (path) => {
    const { id } = await call({}, path);
    expect(await call({ messages: [ASK, ...STOP] }, path)).toMatchObject({ id, unconfirmed: ["intent:stop"] });
    expect(await runs({ id })).toBe(false);
  });

  test("where it came with the claim, and a retry has the history from before it", async () => {
    const { id } = await call({ callId: "a" });
    expect(await runs({ id }, { messages: STOP })).toBe(false);
    const retried = await call({ callId: "b", messages: [ASK, ...made(PAID, "It waits.")] });
    expect(retried).toMatchObject({ id, unconfirmed: ["intent:stop"] });
  });
});

test("a yes that released one call does not release its twin", async () => {
  await setRules({ id: "check", confirm: "call" }, { id: "user", readback: true });
  const [first, second] = [await call({ callId: "a" }), await call({ callId: "b" })];
  const messages = [assistant(`Shall I transfer 80 euro to ${SUPPLIER}?`), user("Yes.")];
  expect([await runs(first, { messages }), await runs(second, { messages })]).toEqual([true, false]);
});

test("a repeatable tool runs again, but not after a rejection", async () => {
  await setRules({ id: "again", repeatable: true });
  await run(await call());
  await run(await call());
  await reject(await call());
  expect((await call({}, "/executions")).unconfirmed).toEqual(["confirm:repeat"]);
});

test("a retry that mends a value's spelling is judged for itself", async () => {
  const broken = await call({ tool: "pay_supplier", arguments: { ...PAID, amount: "80" } });
  expect([broken.status, (await call({ tool: "pay_supplier" })).status]).toEqual(["pending", "cleared"]);
});

test("a call says what a person changed in a field of its own", async () => {
  const held = await call(guessedPayment({ conversation }));
  await review(paraaf.admin, held, { answer: { "/account": SUPPLIER } });
  expect(await call(guessedPayment({ conversation }))).toMatchObject({ id: held.id, changes: [{ slot: "/account" }] });
});

test("an agent's brief does not go on with a call that the user asked for", async () => {
  const held = await call({ arguments: { account: GUESS, amount: 80 } });
  const messages = [ASK, user(`The account is ${GUESS}.`)];
  const briefed = await call({
    arguments: { account: GUESS, amount: 80 },
    messages,
    execution: held.id,
    delegated: true,
  });
  expect([briefed.id === held.id, briefed.status]).toEqual([false, "pending"]);
});

test("a support conversation from an agent that knows nothing of intent runs to its claim with one rule", async () => {
  await setRules({ id: "unchanged", intent: "lookup" });
  const lookup = {
    id: "c1",
    type: "function",
    function: { name: "find_supplier", arguments: '{"name":"Bakkerij Smit"}' },
  };
  const messages = [
    { role: "system", content: "You help the shop's staff with its suppliers." },
    user("Hi! We still owe Bakkerij Smit for last week's bread. Could you sort that out?"),
    assistant("Of course. How much is it?"),
    user("It's 80 euro."),
    { role: "assistant", content: null, tool_calls: [lookup] },
    { role: "tool", tool_call_id: "c1", content: JSON.stringify({ name: "Bakkerij Smit", account: SUPPLIER }) },
    assistant(`I will pay 80 euro to Bakkerij Smit, account ${SUPPLIER}. Shall I go ahead?`),
    user("Yes, please."),
  ];
  const execution = bodyOf(
    await paraaf.bot.post("/executions", { tool: "pay_supplier", arguments: PAID, messages, conversation }),
    201,
  );
  expect(bodyOf(await claim(execution)).arguments).toEqual(PAID);
});

test("whatever is retried, re-spelt, answered, rejected and claimed, in any order, one request gives at most one run", async () => {
  const draft = fc
    .record(
      {
        account: fc.constantFrom(SUPPLIER, SUPPLIER.toLowerCase(), "NL91 ABNA 0417 1643 00", GUESS),
        amount: fc.constantFrom(80, "80", "80.00", 81),
        memo: fc.constantFrom("", null, "Bread"),
        speed: fc.constant("standard"),
      },
      { requiredKeys: ["account"], noNullPrototype: true },
    )
    // Two calls that each have a value which the other lacks are no twins, so a memo only comes with an amount.
    .filter(({ memo, amount }) => memo !== "Bread" || amount !== undefined);
  const kind = fc.constantFrom(
    ..."submit keyed call named revise answer answer reject cancel claim claim claim talk trim".split(" "),
  );
  const step = fc.record({ kind, draft, pick: fc.nat(20) });
  const totals = { ran: 0, held: 0 };

  async function play(batches) {
    conversation = crypto.randomUUID();
    const ids = [];
    let messages = [...OPENING, ASK];
    let ran = 0;
    const submit = async (changes, path?) => void ids.push((await call({ messages, ...changes }, path)).id);
    async function act({ kind, draft, pick }) {
      const id = ids.filter(Boolean)[pick % ids.length];
      if (kind === "talk")
        messages = [...messages, assistant("One moment."), user(pick % 2 ? "Thanks." : "Is it raining?")];
      else if (kind === "trim") messages = messages.slice(messages.indexOf(ASK));
      else if (kind === "submit") await submit({ arguments: draft }, "/executions");
      else if (kind === "keyed") await submit({ arguments: draft, callId: `${pick}` });
      else if (kind === "call" || id === undefined) await submit({ arguments: draft });
      else if (kind === "named") await submit({ arguments: draft, execution: id });
      else if (kind === "revise") await paraaf.bot.post(`/executions/${id}/revisions`, { arguments: draft });
      else if (kind === "reject") await reject({ id });
      else if (kind === "cancel") await paraaf.bot.post(`/executions/${id}/cancel`);
      else if (kind === "answer") await settle(id);
      else if (await runs({ id }, pick % 2 ? { history: messages } : undefined)) ran++;
    }
    /** A person who gives the right values and approves all but a repeat. */
    async function settle(id) {
      const execution = bodyOf(await paraaf.admin.get(`/executions/${id}`));
      const right = { "/account": SUPPLIER, "/amount": 80, "/memo": "Bread" };
      const answer = Object.fromEntries(execution.unknowns.map((slot) => [slot, right[slot]]));
      await review(paraaf.admin, execution, {
        answer,
        approve: execution.unconfirmed.filter((slot) => slot !== "confirm:repeat"),
      });
    }
    for (const batch of batches) await Promise.all(batch.map(act));
    for (const id of new Set(ids.filter(Boolean))) {
      await settle(id);
      if (await runs({ id })) ran++;
      else totals.held++;
    }
    totals.ran += ran;
    expect(ran).toBeLessThanOrEqual(1);
  }

  const batches = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 10 });
  await fc.assert(fc.asyncProperty(batches, play), { seed: 20_270_111, numRuns: 40, endOnFailure: true });
  // A gate that lets nothing through would pass as well.
  expect(Math.min(totals.ran, totals.held)).toBeGreaterThan(20);
}, 180_000);
