import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bodyOf, type ApiCaller } from "../support/caller";
import {
  askEveryRoute,
  decideByEveryRoute,
  expectEveryRouteKnown,
  tryWhatIsNotForOperators,
} from "../support/every-route";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { guessedPayment, payment, review, shopTools, slotOf, SUPPLIER, user } from "../support/shop";
import { until } from "../support/until";

let app: Paraaf<"bot" | "trips", "femke" | "tess" | "boss" | "olga" | "audrey">;
beforeAll(async () => {
  app = await startParaaf({
    keys: { bot: "agent", trips: "agent" },
    people: {
      femke: ["operator", "finance"],
      tess: ["operator", "travel"],
      boss: ["operator", "managers"],
      olga: ["operator"],
      audrey: ["auditor"],
    },
  });
  bodyOf(await app.admin.put("/providers/shop/tools", shopTools));
});
afterAll(() => app?.stop());

const setRules = async (...rules) => bodyOf(await app.admin.put("/rules", { rules }));
const submit = async (body, agent: ApiCaller = app.bot) => bodyOf(await agent.post("/executions", body), 201);
const BY_AGENT = [
  { id: "money", agent: "bot", team: "finance" },
  { id: "trips", agent: "trips", team: "travel" },
];

/** The operators who see it. Its own route and the list must agree. */
async function seenBy({ id }) {
  const names: string[] = [];
  for (const name of ["femke", "tess", "boss", "olga"] as const) {
    const isShown = (await app[name].get(`/executions/${id}`)).status === 200;
    expect(JSON.stringify(bodyOf(await app[name].get("/executions?limit=200")).items).includes(id)).toBe(isShown);
    if (isShown) names.push(name);
  }
  return names;
}

describe("every route", () => {
  const CUSTOMER = "quentin@example.com";
  let held;
  let before;
  beforeAll(async () => {
    await setRules(...BY_AGENT);
    await submit(guessedPayment(), app.trips);
    before = await askEveryRoute(app.tess, "exe_none");

    const messages = [...payment().messages, user("Remember that account for next time.")];
    const ran = await submit(payment({ user: CUSTOMER, messages }));
    const consent = { message: 1, quote: "Remember that account" };
    bodyOf(await app.bot.post("/presets", { execution: ran.id, slot: "/account", consent }), 201);
    bodyOf(await app.bot.post(`/executions/${ran.id}/claim`));
    const later = "on 2 March 2099 at 9:00";
    await submit(
      payment({
        messages: [user(`Transfer 80 euro to ${SUPPLIER} ${later}.`)],
        intent: { action: "Transfer", timing: later },
        timeZone: "UTC",
      }),
    );
    held = await submit(payment({ tool: "pay_with_check", user: CUSTOMER }));
    bodyOf(await app.femke.post(`/executions/${held.id}/presence`));
  });

  test("is known to this test", () => expectEveryRouteKnown(app.nobody));

  test("tells another team just what it did before these calls were made", async () => {
    expect(bodyOf(await app.femke.get("/queue")).counts).toMatchObject({ all: 1, scheduled: 1, unfinished: 1 });
    const after = await askEveryRoute(app.tess, held.id);
    const told = (replies) =>
      replies.map(({ route, status, text }) => [route, status, text.replace(held.id, "exe_none")]);
    expect(told(after)).toEqual(told(before));
    expect(bodyOf(await app.tess.get("/queue")).counts.all).toBe(1);
    expect(bodyOf(await app.tess.get("/reports")).courses.waiting).toBe(1);
  });

  test("lets another team decide nothing", async () => {
    for (const { route, status } of await decideByEveryRoute(app.tess, held.id)) expect(status, route).toBe(404);
    for (const { route, status } of await tryWhatIsNotForOperators(app.tess, held.id))
      expect([401, 403], route).toContain(status);
    expect(bodyOf(await app.bot.get(`/executions/${held.id}`))).toEqual(held);
  });

  test("shows the call to its team, to auditors and to admins", async () => {
    for (const caller of [app.femke, app.audrey, app.admin]) {
      const replies = await askEveryRoute(caller, held.id);
      expect(replies.filter(({ status }) => status === 404 || status >= 500).map(({ route }) => route)).toEqual([]);
      const showing = replies.filter(({ text }) => text.includes(CUSTOMER)).map(({ route }) => route);
      expect(showing).toEqual(expect.arrayContaining(["GET /executions", "GET /queue?view=all", "GET /presets"]));
    }
  });

  test("keeps another team from its presets", async () => {
    const [preset] = bodyOf(await app.femke.get("/presets")).items;
    bodyOf(await app.tess.delete(`/presets/${preset.id}`), 404);
    const own = { tool: "pay_supplier", slot: "/ledger", value: "Kitchen" };
    bodyOf(await app.tess.post("/presets", { ...own, user: CUSTOMER }), 403);
    bodyOf(await app.tess.post("/presets", own), 403);
    const saved = bodyOf(await app.femke.post("/presets", { ...own, user: CUSTOMER }), 201);
    for (const { id } of [preset, saved]) bodyOf(await app.femke.delete(`/presets/${id}`));
  });
});

describe("who sees a call", () => {
  test("its teams, and the groups that a rule asks to approve it", async () => {
    await setRules(...BY_AGENT, { id: "large", when: "args.amount > 500", confirm: "call", by: "managers" });
    expect(await seenBy(await submit(payment()))).toEqual(["femke"]);
    const large = await submit(payment({ amount: 600 }));
    expect(await seenBy(large)).toEqual(["femke", "boss"]);
    expect(bodyOf(await review(app.boss, large, { approve: ["confirm:large"] })).status).toBe("cleared");
    expect(await seenBy(large)).toEqual(["femke", "boss"]);

    await setRules(...BY_AGENT, { id: "both", tool: "pay_supplier", team: "travel" });
    expect(await seenBy(await submit(payment()))).toEqual(["femke", "tess"]);
  });

  test("everyone, where no rule gives it a team", async () => {
    await setRules({ id: "checked", tool: "pay_with_check", team: "finance" });
    expect(await seenBy(await submit(payment()))).toEqual(["femke", "tess", "boss", "olga"]);
  });

  test("a scope that cannot be told hides it, and opens no other team's call", async () => {
    const vip = { id: "vip", user: "vip-*", team: "managers" };
    await setRules(vip);
    expect(await seenBy(await submit(payment()))).toEqual(["boss"]);
    await setRules(vip, ...BY_AGENT);
    expect(await seenBy(await submit(payment()))).toEqual(["femke"]);
  });

  test("an answer can move it to another team", async () => {
    await setRules(
      { id: "known", when: `args.account == '${SUPPLIER}'`, team: "finance" },
      { id: "other", when: `args.account != '${SUPPLIER}'`, team: "travel" },
    );
    const open = await submit(guessedPayment());
    expect(await seenBy(open)).toEqual(["femke", "tess"]);
    bodyOf(await review(app.tess, open, { answer: { "/account": SUPPLIER } }));
    expect(await seenBy(open)).toEqual(["femke"]);
  });

  test("the rules in force decide, also for calls that were open, closed or erased before them", async () => {
    await setRules();
    const open = await submit(payment({ tool: "pay_with_check", amount: 900 }));
    const [large, small] = [await submit(payment({ amount: 900 })), await submit(payment({ amount: 9 }))];
    const erased = await submit(payment({ amount: 9, user: "gone" }));
    for (const { id } of [large, small]) bodyOf(await app.bot.post(`/executions/${id}/cancel`));
    expect(await app.cli(["audit", "erase", "--user", "gone", "--yes"])).toMatchObject({ status: 0 });
    const audiences = async () =>
      Promise.all([open, large, small, erased].map(async (call) => (await seenBy(call)).join()));
    const ALL = "femke,tess,boss,olga";

    await setRules({ id: "large", when: "args.amount > 500", team: "finance" });
    expect(await audiences()).toEqual(["femke", "femke", ALL, "femke"]);
    await setRules({ id: "large", when: "args.amount > 500", team: "travel" });
    expect(await audiences()).toEqual(["tess", "tess", ALL, "tess"]);
    await setRules();
    expect(await audiences()).toEqual([ALL, ALL, ALL, ALL]);
    expect(await app.cli(["audit", "verify"])).toMatchObject({ status: 0 });
  });

  test("a call that was not yet assigned when the server stopped is hidden, until it starts again", async () => {
    await setRules(...BY_AGENT);
    const call = await submit(payment());
    await app.kill();
    await app.sql(`UPDATE "Audience" SET "basis" = 'earlier', "group" = '' WHERE "group" = 'finance'`);
    await app.start();
    expect((await app.tess.get(`/executions/${call.id}`)).status).toBe(404);
    await until(async () => (await app.femke.get(`/executions/${call.id}`)).status === 200);
    expect(await seenBy(call)).toEqual(["femke"]);
  });

  test("a poll that was parked before the rule ends in a 404", async () => {
    await setRules();
    const open = await submit(guessedPayment());
    const poll = app.tess.get(`/executions/${open.id}?wait=30&after=1`);
    await until(async () => bodyOf(await app.admin.get("/metrics")).includes("paraaf_parked_polls 1\n"));
    await setRules(...BY_AGENT);
    bodyOf(await poll, 404);
  });
});

describe("another team's call, named in one's own", () => {
  test("is left out of what has used a limit", async () => {
    await setRules(...BY_AGENT, { id: "daily", limit: { sum: "/amount", max: 100, per: ["user"] }, otherwise: "ask" });
    const ran = [
      await submit(payment({ user: "lim", amount: 40 })),
      await submit(payment({ user: "lim", amount: 41 }), app.trips),
    ];
    bodyOf(await app.bot.post(`/executions/${ran[0].id}/claim`));
    bodyOf(await app.trips.post(`/executions/${ran[1].id}/claim`));
    const over = await submit(payment({ user: "lim" }), app.trips);

    const usageFor = async (person) =>
      slotOf(bodyOf(await person.get(`/executions/${over.id}`)), "confirm:daily").usage!;
    expect(await usageFor(app.tess)).toMatchObject({ used: 81, calls: [{ execution: ran[1].id }] });
    expect((await usageFor(app.audrey)).calls).toHaveLength(2);
    for (const { route, text } of await askEveryRoute(app.tess, over.id)) expect(text, route).not.toContain(ran[0].id);
  });

  test("is not given away as a twin", async () => {
    await setRules(
      { id: "trips", when: "has(args.memo)", team: "travel" },
      { id: "money", when: "!has(args.memo)", team: "finance" },
    );
    const first = await submit(payment({ conversation: "twins" }));
    bodyOf(await app.bot.post(`/executions/${first.id}/claim`));
    bodyOf(await app.bot.post(`/executions/${first.id}/outcome`, { status: "succeeded" }));
    const twin = await submit(
      payment({ conversation: "twins", arguments: { account: SUPPLIER, amount: 80, memo: "Transfer" } }),
    );
    expect(JSON.stringify(slotOf(twin, "confirm:repeat"))).toContain(first.id);
    expect(await seenBy(twin)).toEqual(["tess"]);
    for (const { route, text } of await askEveryRoute(app.tess, twin.id)) expect(text, route).not.toContain(first.id);
  });
});
