import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { bodyOf, holderOf } from "@/e2e/support/caller";
import { freePort } from "@/e2e/support/process";
import { PYTHON_MODE } from "@/e2e/support/python-guard";
import { GUESSED, SAID, useShop } from "@/e2e/support/sdk";
import { assistant, GUESS, shopTools, slotOf, SUPPLIER, user } from "@/e2e/support/shop";
import { PRINCIPLES } from "@/lib/sdk/index";

// `npm test` runs this file for the Python SDK too. What rests on a signal, `fetch` or a shared list is for JavaScript.
const inJavaScript = test.skipIf(PYTHON_MODE);
const onlyInJavaScript = <Row>(row: Row) => (PYTHON_MODE ? [] : [row]);

const shop = useShop();
const PAID = { account: SUPPLIER, amount: 80 };

/** The conversation after a held call, as a host would keep it. */
const after = (messages, held, ...more) => [
  ...messages,
  { role: "assistant", tool_calls: [{ id: "c1", function: { name: "pay_supplier", arguments: "{}" } }] },
  { role: "tool", tool_call_id: "c1", content: held.text },
  ...more,
];

describe("a call", () => {
  test("runs with the claimed arguments and without the annex, and its outcome is stored", async () => {
    const pay = shop.guarded();
    const result = await pay.call(JSON.stringify(SAID.input), SAID);
    expect(result).toMatchObject({ kind: "returned", note: null, text: JSON.stringify({ paid: PAID }) });
    expect(pay.execute.mock.calls).toEqual([[PAID, { execution: result.execution!.id, receipt: expect.any(String) }]]);
    expect((await shop.client.get(result.execution!.id)).outcome).toMatchObject({ result: { paid: PAID } });
  });

  test("waits for a person, and the model is told what they changed", async () => {
    const pay = shop.guarded({ waitSeconds: 60 });
    const calling = pay.call({ ...GUESSED.input, memo: "Thanks" }, GUESSED);
    const [{ id, judgement }] = await shop.pending(pay.conversation);
    expect(pay.execute).not.toHaveBeenCalled();
    const answers = [
      { slot: "/account", value: SUPPLIER },
      { slot: "/memo", omit: true },
    ];
    bodyOf(await shop.paraaf.admin.post(`/executions/${id}/reviews`, { judgement, answers }));
    const { result, note } = JSON.parse((await calling).text);
    expect(result).toEqual({ paid: PAID });
    expect(note).toContain(`set /account to "${SUPPLIER}"`);
    expect(note).toContain("left out /memo");
  });

  test("that is replayed gets the stored outcome, and does not run again", async () => {
    const pay = shop.guarded({ waitSeconds: 60 });
    const step = () => pay.call(SAID.input, { ...SAID, callId: "c1" });
    const results = [...(await Promise.all([step(), step(), step()])), await step()];
    expect(results.map(({ kind }) => kind).sort()).toEqual(["replayed", "replayed", "replayed", "returned"]);
    expect(results[3]).toMatchObject({ result: { paid: PAID } });
    expect(pay.execute).toHaveBeenCalledOnce();
  });

  test("with an id that the model used before is a call of its own", async () => {
    const pay = shop.guarded();
    const first = await pay.call(SAID.input, { ...SAID, callId: "c1" });
    const second = await pay.call(SAID.input, { messages: after(SAID.messages, first), callId: "c1" });
    expect(second.execution!.unconfirmed).toEqual(["confirm:repeat"]);
  });

  test("can return at once, and be resumed by another process", async () => {
    const held = await shop.guarded().call(GUESSED.input, GUESSED);
    const { id, url } = held.execution!;
    expect(JSON.parse(held.text)).toMatchObject({ paraaf: { status: "pending", execution: id, url } });
    await shop.answer(held.execution);

    const other = shop.guarded({ client: shop.newClient() }, shopTools[1]);
    expect(await other.resume(id)).toMatchObject({ status: "invalid" });
    const elsewhere = shop.guarded({ client: shop.newClient() });
    expect(await elsewhere.resume(id)).toMatchObject({ kind: "returned", result: { paid: PAID } });
    expect(await elsewhere.resume(id)).toMatchObject({ kind: "replayed", result: { paid: PAID } });
    expect([other.execute.mock.calls.length, elsewhere.execute.mock.calls.length]).toEqual([0, 1]);
  });

  test("that was erased still tells the model that it did not run", async () => {
    const pay = shop.guarded({ user: "gone@example.com" });
    const held = await pay.call(GUESSED.input, GUESSED);
    expect(JSON.parse(held.text).error).toMatch(/^This call has not run/);
    expect(await shop.paraaf.cli(["audit", "erase", "--user", "gone@example.com", "--yes"])).toMatchObject({
      status: 0,
    });
    const { text } = await pay.resume(held.execution!.id);
    expect(JSON.parse(text).error).toBe("The call did not run. Its status is cancelled.");
  });

  test("that is cleared for later is not run now", async () => {
    const pay = shop.guarded({ waitSeconds: 60 });
    const held = await pay.call({ ...PAID, paraaf: { intent: { action: "Transfer" } } }, { ...SAID, waitSeconds: 0 });
    await shop.answer(held.execution, { "intent:timing": "2099-01-01T09:00:00Z" });
    expect(await pay.resume(held.execution!.id)).toMatchObject({ status: "scheduled" });
    expect(pay.execute).not.toHaveBeenCalled();
  });

  test("keeps its result when `outcomeOf` throws", async () => {
    const onError = vi.fn();
    const outcomeOf = (result) => result.no.such.field;
    const result = await shop.guarded({ onError }, { outcomeOf }).call(SAID.input, SAID);
    expect(result).toMatchObject({ kind: "returned", result: { paid: PAID }, execution: { status: "succeeded" } });
    expect(onError).toHaveBeenCalledOnce();
  });

  inJavaScript("keeps its result, and reports its status, when the result cannot be stored", async () => {
    for (const value of [{ big: 1n }, "x".repeat(9 * 2 ** 20)]) {
      const result = await shop.guarded({}, { execute: () => value }).call(SAID.input, SAID);
      expect(result.kind === "returned" && result.result === value).toBe(true);
      expect(result.execution!.status).toBe("succeeded");
    }
  });
});

describe("questions", () => {
  async function ask(input: object = { ...GUESSED.input, account: undefined }) {
    const pay = shop.guarded({ askUser: true, waitSeconds: 60, user: "kim@example.com" });
    const held = await pay.call(input, GUESSED);
    return { pay, held, execution: held.execution!.id };
  }

  test("go back to the conversation, and each reply revises the same execution", async () => {
    const { pay, held, execution } = await ask();
    expect(JSON.parse(held.text).paraaf.questions).toEqual([{ slot: "/account", text: expect.any(String) }]);

    const once = after(GUESSED.messages, held, assistant("Which account?"), user("Let me look."));
    const stillHeld = await pay.call({ amount: 80, paraaf: { execution } }, { messages: once });
    const twice = after(once, stillHeld, user(`It is ${SUPPLIER}.`));
    const done = await pay.call(
      { ...PAID, paraaf: { execution, intent: { action: "Transfer" } } },
      { messages: twice },
    );
    expect(done).toMatchObject({ kind: "returned", execution: { id: execution } });
    expect(slotOf(done.execution!, "/account").source).toBe("user_answer");
    expect(await shop.client.messages(execution)).toEqual(twice);
  });

  test("are answered even if the host has trimmed its history", async () => {
    const { pay, held, execution } = await ask();
    const messages = after([], held, user(SUPPLIER));
    expect(await pay.call({ ...PAID, paraaf: { execution } }, { messages })).toMatchObject({ kind: "returned" });
  });

  test("keep a condition that the model does not restate", async () => {
    const { intent } = GUESSED.input.paraaf;
    const { pay, held, execution } = await ask({
      amount: 80,
      paraaf: { intent: { ...intent, conditions: ["the bakery"] } },
    });
    const messages = after(GUESSED.messages, held, user(SUPPLIER));
    const result = await pay.call({ ...PAID, paraaf: { execution, intent } }, { messages });
    expect(result.execution!.unknowns).toEqual(["condition:intent-1"]);
  });

  test("are not asked twice when the model forgets the execution's id", async () => {
    const { pay, held, execution } = await ask(GUESSED.input);
    const again = await pay.call(GUESSED.input, { messages: after(GUESSED.messages, held, user("And?")) });
    expect(again).toMatchObject({ status: "pending", execution: { id: execution, judgement: 2 } });
    expect((await shop.client.list({ conversation: pay.conversation })).items).toHaveLength(1);
  });

  test("once a person has cleared the call, it runs only if the model still means it", async () => {
    const { pay, held, execution } = await ask(GUESSED.input);
    await shop.answer(held.execution);
    const messages = after(GUESSED.messages, held, user("Make it 90."));
    const more = await pay.call({ account: GUESS, amount: 90, paraaf: { execution } }, { messages });
    expect([more.status, (await shop.client.get(execution)).status]).toEqual(["pending", "cancelled"]);
    expect(pay.execute).not.toHaveBeenCalled();
  });

  test("a cleared call does not run now once the user has named another time, and goes back to its reviewer", async () => {
    const { pay, held, execution } = await ask(GUESSED.input);
    await shop.answer(held.execution);
    const intent = { action: "Transfer", timing: "tomorrow at 9:00" };
    const messages = after(GUESSED.messages, held, user("Make it tomorrow at 9:00."));
    const moved = await pay.call({ ...GUESSED.input, paraaf: { intent } }, { messages, waitSeconds: 0 });
    expect(moved.execution).toMatchObject({ id: execution, status: "pending", notBefore: expect.any(String) });
    expect(moved.execution!.unconfirmed).toContain("confirm:revision");
    expect(pay.execute).not.toHaveBeenCalled();
  });

  test("a cleared call runs on a go-ahead in other words, and a replay of that step gets its outcome", async () => {
    const { pay, held, execution } = await ask(GUESSED.input);
    await shop.answer(held.execution);
    const input = { ...GUESSED.input, paraaf: { intent: { action: "go ahead", timing: "go ahead" } } };
    const step = () =>
      pay.call(input, { messages: after(GUESSED.messages, held, user("Yes, go ahead.")), callId: "c2" });
    expect(await step()).toMatchObject({ kind: "returned", execution: { id: execution } });
    expect(await step()).toMatchObject({ kind: "replayed", execution: { id: execution } });
  });

  test("the id alone goes on with the call as it stands, and throws no answer away", async () => {
    const { pay, held, execution } = await ask(GUESSED.input);
    const goOn = () => pay.call({ paraaf: { execution } }, { messages: after(GUESSED.messages, held) });
    const stillHeld = await goOn();
    expect(stillHeld.execution).toMatchObject({ id: execution, unknowns: ["/account"] });
    await shop.answer(stillHeld.execution);
    expect(await goOn()).toMatchObject({ kind: "returned", result: { paid: PAID } });
    expect(await goOn()).toMatchObject({ kind: "replayed" });
  });

  test("the id of a call that has run does not pass its result off as another call's", async () => {
    const { pay, held, execution } = await ask(GUESSED.input);
    await shop.answer(held.execution);
    const paraaf = { ...GUESSED.input.paraaf, execution };
    const messages = after(GUESSED.messages, held);
    const again = () => pay.call({ ...GUESSED.input, paraaf }, { messages });
    expect([(await again()).kind, (await again()).kind]).toEqual(["returned", "replayed"]);
    const other = await pay.call({ account: SUPPLIER, amount: 15, paraaf }, { messages });
    expect(other).toMatchObject({ status: "invalid", text: expect.stringContaining("with other arguments") });
    expect(pay.execute).toHaveBeenCalledOnce();
  });

  test("a field that a person left out does not make the model's retry another call", async () => {
    const { pay, held, execution } = await ask({ ...GUESSED.input, memo: "Thanks" });
    const answers = [
      { slot: "/account", value: SUPPLIER },
      { slot: "/memo", omit: true },
    ];
    bodyOf(await shop.paraaf.admin.post(`/executions/${execution}/reviews`, { judgement: 1, answers }));
    const input = { ...GUESSED.input, memo: "Thanks", paraaf: { ...GUESSED.input.paraaf, execution } };
    expect(await pay.call(input, { messages: after(GUESSED.messages, held) })).toMatchObject({
      result: { paid: PAID },
    });
  });

  test.each([{ user: "other@example.com" }, { conversation: "other" }])(
    "cannot be taken over with %j",
    async (host) => {
      const { pay, held, execution } = await ask(GUESSED.input);
      await shop.answer(held.execution);
      const result = await pay.call({ ...GUESSED.input, paraaf: { execution } }, { ...GUESSED, ...host });
      expect([result.status, (await shop.client.get(execution)).status]).toEqual(["pending", "cleared"]);
    },
  );
});

describe("a stop that comes after the approval is carried by the claim", () => {
  const STOP = [assistant("It waits for approval."), user("No, stop. Do not pay that.")];

  test.each([
    ...onlyInJavaScript(["the host adds to its list", (messages) => ({ messages })]),
    ["the host is asked", (messages) => ({ messages: [...messages], newestMessages: async () => messages })],
  ])("while the call waits, where %s", async (_, contextOf) => {
    const [pay, messages] = [shop.guarded({ waitSeconds: 60 }), [...GUESSED.messages]];
    const calling = pay.call(GUESSED.input, contextOf(messages));
    const [held] = await shop.pending(pay.conversation);
    messages.push(...STOP);
    expect((await shop.answer(held)).status).toBe("cleared");
    expect(await calling).toMatchObject({ kind: "not_run", status: "pending" });
    expect(await shop.client.messages(held.id)).toEqual(messages);
    expect(pay.execute).not.toHaveBeenCalled();
  });

  inJavaScript("while the call waits, where the host's list slides and keeps its length", async () => {
    const pay = shop.guarded({ waitSeconds: 60 });
    const messages = [user("Hello."), assistant("Hello!"), ...GUESSED.messages];
    const calling = pay.call(GUESSED.input, { messages });
    const [held] = await shop.pending(pay.conversation);
    messages.splice(0, STOP.length);
    messages.push(...STOP);
    await shop.answer(held);
    expect([(await calling).status, pay.execute.mock.calls.length]).toEqual(["pending", 0]);
  });

  test("on a resume", async () => {
    const pay = shop.guarded();
    const { execution } = await pay.call(GUESSED.input, GUESSED);
    await shop.answer(execution);
    const result = await pay.resume(execution!.id, { messages: [...GUESSED.messages, ...STOP] });
    expect([result.status, pay.execute.mock.calls.length]).toEqual(["pending", 0]);
  });
});

describe("the calls of one turn", () => {
  const messages = [user(`Transfer 15 euro to the bakery right now. Transfer 80 euro to ${SUPPLIER} right now.`)];
  const FIRST = { ...GUESSED.input, amount: 15 };

  test("keep their order where the host makes them one by one, and a read passes", async () => {
    const pay = shop.guarded();
    const find = shop.guarded({ conversation: pay.conversation }, shopTools[2]);
    const held = await pay.call(FIRST, { messages, callId: "a" });
    const later = [...messages, { role: "tool", tool_call_id: "a", content: held.text }];
    const second = () => pay.call(SAID.input, { messages: later, callId: "b" });
    expect(await second()).toMatchObject({ status: "pending", text: expect.stringContaining("earlier call") });
    expect((await find.call({ name: "bakery" }, { messages: later, callId: "c" })).kind).toBe("returned");

    await shop.answer(held.execution);
    await pay.resume(held.execution!.id);
    expect((await second()).kind).toBe("returned");
    expect(pay.execute.mock.calls.map(([{ amount }]) => amount)).toEqual([15, 80]);
  });

  test("do not go on unasked once an earlier one is rejected", async () => {
    const pay = shop.guarded({ waitSeconds: 60 });
    const calling = [pay.call(FIRST, { messages, callId: "a" }), pay.call(SAID.input, { messages, callId: "b" })];
    await shop.reject((await shop.pending(pay.conversation))[0]);
    expect((await Promise.all(calling)).map(({ status }) => status)).toEqual(["rejected", "cancelled"]);
    expect(pay.execute).not.toHaveBeenCalled();
  });

  test("do not go on unasked once an earlier one is blocked", async () => {
    const pay = shop.guarded();
    const unlisted = shop.guarded({ conversation: pay.conversation }, { ...shopTools[0], name: "back_up" });
    expect((await unlisted.call(FIRST, { messages, callId: "a" })).status).toBe("blocked");
    expect((await pay.call(SAID.input, { messages, callId: "b" })).status).toBe("cancelled");
    expect(pay.execute).not.toHaveBeenCalled();
  });

  test("that are the same run once, and a person may allow the second", async () => {
    const pay = shop.guarded();
    const results = await Promise.all(["a", "b"].map((callId) => pay.call(SAID.input, { ...SAID, callId })));
    expect(results.map(({ execution }) => execution!.unconfirmed)).toEqual([[], ["confirm:repeat"]]);
    expect(pay.execute).toHaveBeenCalledOnce();
  });

  inJavaScript("reach the server in their order, also where the first is slow on its way", async () => {
    const client = shop.newClient();
    const send = client.call.bind(client);
    vi.spyOn(client, "call").mockImplementationOnce((...given) => sleep(300).then(() => send(...given)));
    const pay = shop.guarded({ client });
    const results = await Promise.all(["a", "b"].map((callId) => pay.call(SAID.input, { ...SAID, callId })));
    expect(results.map(({ status }) => status)).toEqual(["succeeded", "pending"]);
    expect(pay.execute).toHaveBeenCalledOnce();
  });
});

describe("the model's side", () => {
  test("may leave any field out, and has the principles with the tool", () => {
    const { description, inputSchema } = shop.guarded().definition;
    expect(description).toBe(`Pay a supplier.\n\n${PRINCIPLES}`);
    expect(inputSchema).not.toHaveProperty("required");
    expect(Object.keys(inputSchema.properties!)).toEqual(["account", "amount", "ledger", "memo", "paraaf"]);
  });

  test("cites by quoting, and can say that it found nothing", async () => {
    const messages = [user("It was 80 euro."), ...GUESSED.messages, assistant("80 euro it is")];
    const paraaf = { citations: [{ slot: "amount", quote: "80 euro" }], no_result: ["/account"], intent: null };
    const { execution } = await shop.guarded().call({ ...GUESSED.input, paraaf }, { messages });
    expect(slotOf(execution!, "/amount")).toMatchObject({ location: { message: 1 }, warnings: [] });
    expect(slotOf(execution!, "/account").reasons[0].code).toBe("no_result");
  });

  test("saves a value with the user's consent, where the host allows that", async () => {
    const messages = [user(`${SAID.messages[0].content} Remember that account.`)];
    const paraaf = { ...SAID.input.paraaf, remember: [{ slot: "/account", quote: "Remember that account" }] };
    await shop.guarded({ user: "no@example.com" }).call({ ...PAID, paraaf }, { messages });
    await shop.guarded({ user: "yes@example.com", remember: true }).call({ ...PAID, paraaf }, { messages });
    expect(bodyOf(await shop.paraaf.admin.get("/presets")).items).toMatchObject([
      { user: "yes@example.com", value: SUPPLIER },
    ]);
  });

  inJavaScript(
    "the guard proposes its definitions once, together, and nothing runs before an admin accepts",
    async () => {
      const spy = vi.fn(fetch);
      const options = { client: shop.newClient({ fetch: spy }), provider: "new-shop" };
      const [pay] = [shop.guarded(options), shop.guarded(options, shopTools[1]), shop.guarded(options)];
      expect(await pay.call(SAID.input, SAID)).toMatchObject({
        status: "blocked",
        text: expect.stringContaining("admin"),
      });
      const puts = spy.mock.calls.filter(([, init]) => init!.method === "PUT");
      expect(puts.map(([, init]) => JSON.parse(init!.body as string).tools)).toEqual([shopTools.slice(0, 2)]);
    },
  );
});

describe("every ending gives one result that says why, and runs nothing", () => {
  test.each([
    ["rejected", "Not this month", (execution) => shop.reject(execution)],
    ["cancelled", "cancelled", (execution) => shop.client.cancel(execution.id)],
    ...onlyInJavaScript(["aborted", "stopped", (_, controller) => controller.abort()]),
  ])("%s", async (status, why, end) => {
    const [pay, controller] = [shop.guarded({ waitSeconds: 60 }), new AbortController()];
    const calling = pay.call(GUESSED.input, { ...GUESSED, ...(status === "aborted" && { signal: controller.signal }) });
    await end((await shop.pending(pay.conversation))[0], controller);
    expect(await calling).toMatchObject({ kind: "not_run", status, text: expect.stringContaining(why) });
    expect(pay.execute).not.toHaveBeenCalled();
  });

  test.each([
    ['{"amount": 8', "must be a JSON object"],
    [{ ...PAID, paraaf: { intent: { conditions: "if it is late" } } }, "/paraaf/intent/conditions"],
    ['{"amount": 1234567890123456789}', "Send it as a string"],
    [{ ...PAID, memo: "\ud800" }, "surrogate"],
  ])("the input %j", async (input, why) => {
    const pay = shop.guarded();
    expect(await pay.call(input, SAID)).toMatchObject({ status: "invalid", text: expect.stringContaining(why) });
    expect(pay.execute).not.toHaveBeenCalled();
  });

  const rewriting = (change) => async (url, init) => Response.json(change(await (await fetch(url, init)).json()));
  test.each([
    ["is away", async () => ({ url: `http://127.0.0.1:${await freePort()}` }), "cannot be reached"],
    ["refuses the key", () => ({ apiKey: "wrong" }), "key"],
    ...onlyInJavaScript([
      "is some other page",
      () => ({ fetch: async () => new Response("<html>") }),
      "not understood",
    ]),
    ...onlyInJavaScript([
      "gives a new status",
      () => ({ fetch: rewriting((body) => ({ ...body, status: "parked" })) }),
      "parked",
    ]),
  ])("Paraaf %s", async (_, options, why) => {
    const pay = shop.guarded({ client: shop.newClient({ retries: 0, ...(await options()) }) });
    expect(await pay.call(SAID.input, SAID)).toMatchObject({
      status: "unavailable",
      text: expect.stringContaining(why),
    });
    expect(pay.execute).not.toHaveBeenCalled();
  });

  test("a tool that throws is recorded as failed", async () => {
    const result = await shop
      .guarded({}, { execute: () => Promise.reject(new Error("No funds")) })
      .call(SAID.input, SAID);
    expect(result).toMatchObject({ kind: "threw", text: "Error: No funds" });
    expect(result.execution!.outcome).toMatchObject({ status: "failed", result: "No funds" });
  });
});

describe("the user's link", () => {
  test("goes to the host, and to nobody if the user has nothing to do", async () => {
    const onUserLink = vi.fn(({ url }) =>
      holderOf(url).post("/user-form/reviews", { judgement: 1, answers: [{ slot: "/account", value: SUPPLIER }] }),
    );
    const pay = shop.guarded({ onUserLink, waitSeconds: 30 });
    const result = await pay.call(GUESSED.input, { messages: GUESSED.messages });
    expect(pay.execute.mock.calls.map(([args]) => args)).toEqual([{ account: SUPPLIER, amount: 80 }]);
    expect(JSON.stringify(result)).not.toContain("/confirm#");

    expect((await shop.guarded({ onUserLink }, shopTools[1]).call(SAID.input, SAID)).status).toBe("pending");
    expect(onUserLink).toHaveBeenCalledOnce();
  });

  test("that the host cannot deliver leaves the call to staff", async () => {
    const onError = vi.fn();
    const pay = shop.guarded({ onError, onUserLink: () => Promise.reject(new Error("No signal")) });
    expect(await pay.call(GUESSED.input, { messages: GUESSED.messages })).toMatchObject({ status: "pending" });
    expect(onError).toHaveBeenCalledOnce();
    expect(String(onError.mock.calls[0]![0])).toContain("No signal");
  });
});

describe("shadow mode", () => {
  test("runs the draft as before, and records what would have been held", async () => {
    const pay = shop.guarded({ shadow: true });
    const result = await pay.call(GUESSED.input, GUESSED);
    expect(result).toMatchObject({ note: null, result: { paid: { account: GUESS, amount: 80 } } });
    const records = async () => (await shop.client.list({ conversation: pay.conversation })).items;
    await expect.poll(records, { timeout: 30_000 }).toMatchObject([{ shadow: true, unknowns: ["/account"] }]);
    expect(pay.definition.inputSchema.required).toEqual(["account", "amount"]);
  });

  test("runs it when Paraaf is away too", async () => {
    const onError = vi.fn();
    const client = shop.newClient({ url: `http://127.0.0.1:${await freePort()}`, retries: 0 });
    const result = await shop.guarded({ shadow: true, client, onError }).call(SAID.input, SAID);
    expect(result).toMatchObject({ kind: "returned", execution: null });
    await expect.poll(() => onError, { timeout: 30_000 }).toHaveBeenCalledOnce();
  });
});
