import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSheet } from "read-excel-file/node";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MASKED } from "@/lib/contract/secret";
import { bodyOf, holderOf } from "../support/caller";
import { askEveryRoute } from "../support/every-route";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { assistant, payment, review, shopTools, slotOf, user } from "../support/shop";

const text = { type: "string" };
const toolWith = (name, properties, more = {}) => ({ name, inputSchema: { type: "object", properties }, ...more });
const tools = [
  ...shopTools,
  toolWith("set_password", { password: { ...text, writeOnly: true }, note: text }),
  toolWith("set_pin", { pin: { type: "integer", description: "The new code [secret]" } }),
  toolWith("log_in", { key: { ...text, format: "password" } }, { annotations: { readOnlyHint: true } }),
  toolWith("set_hint", { colour: { enum: ["red", "green"], writeOnly: true } }),
  toolWith("charge", { card: text, amount: { type: "number" }, born: { ...text, format: "date" } }),
];
const CARDS = { id: "cards", tool: "charge", secret: ["/card", "/born"] };

let app: Paraaf<"bot" | "root", "olga" | "audrey">;
beforeAll(async () => {
  app = await startParaaf({
    keys: { bot: "agent", root: "admin" },
    people: { olga: ["operator"], audrey: ["auditor"] },
  });
  bodyOf(await app.admin.put("/providers/shop/tools", tools));
});
afterAll(() => app?.stop());

const setRules = async (...rules) => bodyOf(await app.admin.put("/rules", { rules }));
const shown = async ({ id }, path = "") => bodyOf(await app.olga.get(`/executions/${id}${path}`));
const claim = async ({ id }) => bodyOf(await app.bot.post(`/executions/${id}/claim`));
const found = async (query, caller = app.audrey) =>
  bodyOf(await caller.get(`/executions?${new URLSearchParams(query)}`));

async function submit(tool, args, said, more = {}) {
  const messages = [user(`Do it right now. ${said}`)];
  const body = { tool, arguments: args, messages, intent: { action: "Do it", timing: "right now" }, ...more };
  return bodyOf(await app.bot.post("/executions", body), 201);
}

function toolTurn(name, args, result) {
  const call = { id: name, type: "function", function: { name, arguments: JSON.stringify(args) } };
  return [
    { role: "assistant", tool_calls: [call] },
    { role: "tool", tool_call_id: name, content: JSON.stringify(result) },
  ];
}

/** No route gives any of these to staff, whatever their case, and whatever stands between their letters. */
async function expectHidden({ id }, ...secrets: string[]) {
  const plain = (words) => words.toLowerCase().replace(/[^a-z\d"]/g, "");
  for (const caller of [app.admin, app.olga]) {
    for (const { route, status, text } of await askEveryRoute(caller, id)) {
      expect(status, route).toBeLessThan(500);
      const leak = plain(text).search(secrets.map(plain).join("|"));
      expect(leak, `${route}: ${plain(text).slice(leak - 100, leak + 20)}`).toBe(-1);
    }
  }
  for (const secret of secrets) expect(JSON.stringify(app.output())).not.toContain(secret);
}

describe("a secret is masked on every route", () => {
  test("with its earlier drafts, its copy in another field, a comment and the tool's result", async () => {
    await setRules(CARDS, { id: "own", tool: "set_password", require: "args.password.size() > 40", otherwise: "ask" });
    const [first, second] = ['Heron"quay-7731!', "Lark&meadow/2208"];
    const call = await submit("set_password", { password: first }, `My password is ${first}`);
    const messages = [
      assistant(`I have ${first.toUpperCase()}.`),
      user(`Make it ${second} and note that it is now ${second}`),
    ];
    const revision = { arguments: { password: second, note: `it is now ${second}` }, messages };
    expect(bodyOf(await app.bot.post(`/executions/${call.id}/revisions`, revision)).arguments.password).toBe(second);
    await expectHidden(call, "quay7731", "meadow2208");

    const seen = await shown(call);
    expect(slotOf(seen, "/password")).toMatchObject({ secret: true, value: MASKED });
    expect(slotOf(seen, "/note").value).toBe(`it is now ${"•".repeat(second.length)}`);
    expect(slotOf(seen, "confirm:own").read).toEqual([{ path: "args.password", values: [MASKED] }]);
    bodyOf(
      await app.olga.post(`/executions/${call.id}/reviews`, { judgement: seen.judgement, comment: `Was ${first}` }),
    );
    expect(bodyOf(await review(app.olga, seen, { approve: seen.unconfirmed })).status).toBe("cleared");

    const { arguments: args, receipt } = await claim(call);
    expect(args).toEqual(revision.arguments);
    expect(Buffer.from(receipt.split(".")[1], "base64url").toString()).not.toContain("meadow");
    const result = { url: `https://example.com/?p=${encodeURIComponent(second)}`, [second]: true };
    bodyOf(await app.bot.post(`/executions/${call.id}/outcome`, { status: "succeeded", result }));
    await expectHidden(call, "quay7731", "meadow2208");
  });

  test("in other spellings, while its highlight still lands", async () => {
    await setRules(CARDS);
    const said = "Charge 25 to 4242-4242-4242-9315, that is 4242 4242 4242 9315. I was born on 14 March 1987.";
    const call = await submit("charge", { card: "4242424242429315", amount: 25, born: "1987-03-14" }, said);
    await expectHidden(call, "42429315", "14March1987", "March141987", "19870314");
    const { execution, blocks } = await shown(call, "/form");
    const marked = (id) => {
      const { start, end } = slotOf(execution, id).location as { start: number; end: number };
      return blocks[0].text.slice(start, end);
    };
    expect([marked("/card"), marked("/amount"), marked("/born")]).toEqual(["•".repeat(19), "25", "•".repeat(13)]);

    const spoken = await submit(
      "set_pin",
      { pin: 738204 },
      "It is 738204, so seven hundred thirty-eight thousand two hundred four.",
    );
    await expectHidden(spoken, "738204", "thirtyeightthousand");
  });

  test("as the user wrote it, where the model mistyped it", async () => {
    const call = await submit("set_password", { password: "otter-5521-birch" }, "Use otter-5512-birch.");
    expect(slotOf(call, "/password").warnings.map(({ code }) => code)).toContain("near_miss");
    await expectHidden(call, "otter55");
  });

  test("among the records that it was picked from", async () => {
    await setRules(CARDS);
    const cards = [
      { card: "5105105105107719", bank: "Rabo" },
      { card: "6011000990136402", bank: "ING" },
    ];
    const messages = [user("Do it right now. Charge 25."), ...toolTurn("list_cards", {}, { cards })];
    const call = await submit("charge", { card: cards[0]!.card, amount: 25 }, "", { messages });
    expect(slotOf(call, "/card").candidates).toHaveLength(2);
    await expectHidden(call, "05107719", "90136402");
  });

  test("in the yes with which the user approved it", async () => {
    await setRules({ id: "all", confirm: "call" }, { id: "yes", readback: true });
    const messages = [
      user("Do it right now. My password must be lynx-4471-pine."),
      assistant("Shall I set your password to lynx-4471-pine?"),
      user("Yes, lynx-4471-pine."),
    ];
    const call = await submit("set_password", { password: "lynx-4471-pine" }, "", { messages });
    expect(slotOf(call, "confirm:all").approval.readback.quote).toContain("lynx");
    await expectHidden(call, "lynx4471");
  });

  test("in a read, and where a long one is cut", async () => {
    await expectHidden(await submit("log_in", { key: "stoat-8841-fern" }, "Hello."), "stoat8841");
    const long = `Wombat${"0123456789abcdefXYZ".repeat(20)}`;
    await expectHidden(
      await submit("set_password", { note: "x".repeat(110), password: long }, "Hello."),
      "Wombat0",
      "abcdefXYZ",
    );
  });

  test("through the calls around it, and a call that never reached Paraaf", async () => {
    const said = "Find Bakker, then set my password to finch-6604-moss.";
    const earlier = await submit("find_supplier", { name: "Bakker" }, said, { conversation: "around" });
    await submit("set_password", { password: "finch-6604-moss" }, said, { conversation: "around" });
    await expectHidden(earlier, "finch6604");

    const messages = [
      user("It is vole-3317-reed."),
      ...toolTurn("set_password", { password: "vole-3317-reed" }, "ok"),
      ...payment().messages,
    ];
    await expectHidden(bodyOf(await app.bot.post("/executions", payment({ messages })), 201), "vole3317");
  });

  test("in a preset, and in the calls that it fills", async () => {
    await setRules(CARDS);
    const messages = [
      user("Do it right now. Charge 25 to 4000056655665556."),
      user("Remember card 4000056655665556 for next time."),
    ];
    const call = await submit("charge", { card: "4000056655665556", amount: 25 }, "", { messages, user: "pia" });
    const consent = { message: 1, quote: "Remember card 4000056655665556" };
    const { id } = bodyOf(await app.bot.post("/presets", { execution: call.id, slot: "/card", consent }), 201);
    const direct = { tool: "set_password", slot: "/password", user: "pia" };
    expect(bodyOf(await app.olga.post("/presets", { ...direct, value: "tern-9052-sand" }), 201).value).toBe(MASKED);
    bodyOf(await app.olga.post("/presets", { ...direct, value: MASKED }), 422);
    await expectHidden(
      await submit("charge", { card: "1", amount: 30 }, "Charge 30.", { user: "pia" }),
      "55665556",
      "tern9052",
    );
    expect(bodyOf(await app.olga.delete(`/presets/${id}`)).value).toBe(MASKED);
  });

  test("in a call that was blocked before its tool was accepted, which stays with its team too", async () => {
    await setRules({ id: "codes", tool: "top_up", secret: "/code" });
    const ruled = await submit("kiosk/top_up", { code: "vole-3390-reed" }, "Use vole-3390-reed.");
    const declared = await submit("kiosk/unlock", { code: "newt-8127-sedge" }, "Use newt-8127-sedge.");
    expect([ruled.status, declared.status]).toEqual(["blocked", "blocked"]);
    const unlock = toolWith("unlock", { code: { ...text, writeOnly: true } });
    bodyOf(await app.bot.put("/providers/kiosk/tools", [unlock]), 202);
    await expectHidden(declared, "newt8127");
    bodyOf(await app.admin.put("/providers/kiosk/tools", [unlock]));
    await expectHidden(ruled, "vole3390");
    await expectHidden(declared, "newt8127");

    await setRules({ id: "kiosk", tool: "top_up", team: "kiosk" });
    const owned = await submit("kiosk/top_up", {}, "Hello.");
    expect((await app.olga.get(`/executions/${owned.id}`)).status).toBe(404);
    await setRules();
  });

  test("by a rule that came after the call, and by one that has gone since", async () => {
    await setRules();
    const before = await submit("charge", { card: "3782822463100051", amount: 25 }, "Charge 25 to 3782822463100051.");
    bodyOf(await app.bot.post(`/executions/${before.id}/cancel`));
    expect((await found({ q: "3782822463100051" })).items).toHaveLength(1);
    await setRules(CARDS);
    await expectHidden(before, "63100051");
    expect((await found({ q: "3782822463100051" })).items).toEqual([]);

    const under = await submit("charge", { card: "3714496353984312", amount: 25 }, "Charge 25 to 3714496353984312.");
    await setRules();
    await expectHidden(under, "53984312");
  });
});

test("a limit counts by a secret, and does not show what it adds up of one", async () => {
  const limit = { sum: "/amount", max: 9000, per: ["/card"] };
  await setRules({ ...CARDS, secret: ["/card", "/amount"] }, { id: "daily", limit, tool: "charge", otherwise: "ask" });
  const charge = (amount) =>
    submit("charge", { card: "6200000000000005", amount }, `Charge ${amount} to 6200000000000005.`);
  await claim(await charge(7351.25));
  const over = await charge(6148.75);
  expect(slotOf(over, "confirm:daily").usage).toMatchObject({ used: 7351.25 });
  await expectHidden(over, "735125", "614875");
});

test("search finds a secret for its agent only, and a right guess looks like a wrong one", async () => {
  for (let count = 0; count < 3; count++) await submit("set_pin", { pin: 905117 }, "It is 905117.");
  expect((await found({ q: "905117" }, app.bot)).items).toHaveLength(3);
  for (const q of ["905117", "905117.0", "#905117", "905118"])
    expect(await found({ q, limit: "1" })).toEqual({ items: [], nextCursor: null });
  expect(bodyOf(await app.audrey.get("/executions/export?format=jsonl&q=905117"))).toBe("");
});

test("a workbook has the call, and not its secret", async () => {
  const { id } = await submit("set_password", { password: "tern-8842-fen" }, "Make it tern-8842-fen.");
  const response = await fetch(`${app.origin}/api/v1/executions/export?format=xlsx`, {
    headers: app.audrey.credentials,
  });
  const rows = await readSheet(Buffer.from(await response.arrayBuffer()));
  expect(rows.find((row) => row.includes(id))).toContain(JSON.stringify({ password: MASKED }));
  expect(JSON.stringify(rows)).not.toContain("tern-8842-fen");
});

describe("a reviewer", () => {
  const guessed = () => submit("set_password", { password: "made-up-4410", note: "it is made-up-4410" }, "Hello.");

  test("adopts a masked guess, and no mask ever runs", async () => {
    await setRules();
    const call = await shown(await guessed());
    const edited = await review(app.olga, call, { answer: { "/note": `${slotOf(call, "/note").draft}, I think` } });
    expect(bodyOf(edited, 422).detail).toContain("holds a masked secret");
    const answer = Object.fromEntries(call.unknowns.map((id) => [id, slotOf(call, id).draft]));
    bodyOf(await review(app.olga, call, { answer }));
    expect((await claim(call)).arguments).toEqual({ password: "made-up-4410", note: "it is made-up-4410" });
  });

  test("cannot send a mask that covers nothing in this call, or what is left of a short one", async () => {
    await setRules();
    const empty = await submit("set_password", { note: "made up" }, "Hello.");
    bodyOf(await review(app.olga, empty, { answer: { "/note": MASKED } }), 422);
    bodyOf(await review(app.olga, empty, { answer: { "/note": "• milk" } }));

    const short = await shown(await submit("set_password", { password: "7", note: "it is 7" }, "Hello."));
    bodyOf(await review(app.olga, short, { answer: { "/note": `${slotOf(short, "/note").draft}, I think` } }), 422);
  });

  test("does not get their own answer back", async () => {
    const call = await guessed();
    const reply = bodyOf(await review(app.olga, call, { answer: { "/password": "ibis-1190-clay" } }));
    expect(slotOf(reply, "/password").value).toBe(MASKED);
    await expectHidden(call, "ibis1190", "madeup4410");
  });

  test("cannot approve a secret that has changed since it was shown", async () => {
    await setRules({ id: "look", confirm: "/password" });
    const call = await shown(await submit("set_password", { password: "kite-1001-elm" }, "Use kite-1001-elm."));
    const revision = { arguments: { password: "swan-2002-oak" }, messages: [user("Use swan-2002-oak.")] };
    bodyOf(await app.bot.post(`/executions/${call.id}/revisions`, revision));
    expect(slotOf(await shown(call), "/password").masked).not.toBe(slotOf(call, "/password").masked);
    bodyOf(await review(app.olga, call, { approve: ["/password"] }), 409, "stale");
  });

  test("may reveal it, also once the call has ended, and the history says so", async () => {
    const call = await guessed();
    bodyOf(await app.olga.post(`/executions/${call.id}/reject`, { reason: "No" }));
    const reveal = (caller, slot = "/password") =>
      caller.post(`/executions/${call.id}/reveals`, { slot, judgement: 1 });
    for (const caller of [app.audrey, app.root, app.bot]) bodyOf(await reveal(caller), 403);
    bodyOf(await reveal(app.olga, "/none"), 404);
    expect(bodyOf(await reveal(app.olga))).toEqual({ slot: "/password", draft: "made-up-4410" });

    const revealed = { type: "revealed", actor: { name: "olga@example.com" } };
    const { events } = await shown(call, "/history");
    expect(events).toMatchObject([{ type: "submitted" }, { type: "rejected" }, { ...revealed, slot: "/password" }]);
    expect((await shown(call, "/explanation")).events.at(-1)).toMatchObject(revealed);
    expect(bodyOf(await app.audrey.get("/ledger/entries")).items[0]).toMatchObject({
      seq: events[2].entry,
      kind: "secret.revealed",
    });
    expect((await shown(call)).rejection.reason).toBe("No");
    await expectHidden(call, "madeup4410");
  });
});

test("the user answers and approves it on their page, which does not show it", async () => {
  await setRules({ id: "yes", readback: true }, { id: "look", confirm: "/password" }, { id: "all", confirm: "call" });
  const call = await submit("set_password", { password: "made-up-8080" }, "Hello.");
  const holder = holderOf(bodyOf(await app.bot.post(`/executions/${call.id}/user-links`), 201).url);
  expect(bodyOf(await holder.get("/user-form")).slots[0]).toMatchObject({ id: "/password", secret: true });
  const answers = [{ slot: "/password", value: "crow-7070-ash" }];
  const form = bodyOf(await holder.post("/user-form/reviews", { judgement: 1, answers }));
  expect(form.details).toMatchObject([{ slot: "/password", text: "•".repeat(13) }]);
  expect(JSON.stringify(form)).not.toContain("crow");
  const approvals = form.slots.map(({ id, value }) => ({ slot: id, value }));
  bodyOf(await holder.post("/user-form/reviews", { judgement: form.judgement, approvals }));
  expect((await claim(call)).arguments).toEqual({ password: "crow-7070-ash" });
});

describe("among masked records, the one that is picked runs", () => {
  const cards = [
    { card: "5555555555554444", bank: "Rabo" },
    { card: "4012888888881881", bank: "ING" },
  ];
  const messages = [user("Do it right now. Charge 25."), ...toolTurn("list_cards", {}, { cards })];
  const charge = async () => {
    await setRules(CARDS, { id: "which", tool: "charge", chosen: ["/card"] });
    return submit("charge", { card: cards[0]!.card, amount: 25 }, "", { messages });
  };
  const linkTo = async ({ id }) => holderOf(bodyOf(await app.bot.post(`/executions/${id}/user-links`), 201).url);

  test.each(cards)("when the user picks $bank", async ({ card, bank }) => {
    const call = await charge();
    const holder = await linkTo(call);
    const { choices } = bodyOf(await holder.get("/user-form")).slots[0];
    expect(JSON.stringify(choices)).not.toMatch(/\d{4}/);
    const { value } = choices.find(({ note }) => note.includes(bank));
    bodyOf(await holder.post("/user-form/reviews", { judgement: 1, answers: [{ slot: "/card", value }] }));
    expect((await claim(call)).arguments.card).toBe(card);
  });

  test.each(cards)("when a reviewer picks $bank", async ({ card, bank }) => {
    const call = await shown(await charge());
    const { value } = slotOf(call, "/card").candidates.find(({ record }) => record.bank === bank);
    const answers = [{ slot: "/card", value, picked: true }];
    bodyOf(await app.olga.post(`/executions/${call.id}/reviews`, { judgement: 1, answers }));
    expect((await claim(call)).arguments.card).toBe(card);
  });

  test("and the members of an enum do not say which was drafted", async () => {
    const holder = await linkTo(await submit("set_hint", { colour: "green" }, "Hello."));
    expect(bodyOf(await holder.get("/user-form")).slots[0].choices).toEqual([
      { value: "red", label: "Red" },
      { value: "green", label: "Green" },
    ]);
  });
});

test("the API's bundle verifies without the records that hold a secret, and the command's has them", async () => {
  await submit("set_password", { password: "wren-5150-bog" }, "Use wren-5150-bog.");
  const [bundle, keys] = ["bundle.jsonl", "jwks.json"].map((name) => join(app.dataDir, name)) as [string, string];
  writeFileSync(bundle, bodyOf(await app.audrey.get("/ledger/export")));
  writeFileSync(keys, await (await fetch(`${app.origin}/.well-known/jwks.json`)).text());
  const { status, stdout } = await app.cli(["audit", "verify", bundle, "--jwks", keys]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/records? withheld/)]);
  expect((await app.cli(["audit", "export"])).stdout).toContain("wren-5150-bog");
  expect(await app.cli(["audit", "verify"])).toMatchObject({ status: 0 });
});
