import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { bodyOf, type ApiCaller } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { startHttpReceiver, startSmtpReceiver } from "../support/receivers";
import { guessedPayment, payment, review, shopTools, slotOf, SUPPLIER } from "../support/shop";
import { until } from "../support/until";

let app: Paraaf<"bot" | "trips", "femke" | "tess" | "boss">;
let smtp: Awaited<ReturnType<typeof startSmtpReceiver>>;
let receiver: Awaited<ReturnType<typeof startHttpReceiver>>;
beforeAll(async () => {
  app = await startParaaf({
    keys: { bot: "agent", trips: "agent" },
    people: { femke: ["operator", "finance"], tess: ["operator", "travel"], boss: ["operator", "managers"] },
  });
  bodyOf(await app.admin.put("/providers/shop/tools", shopTools));
  [smtp, receiver] = await Promise.all([startSmtpReceiver(), startHttpReceiver()]);
});
afterEach(async () => {
  for (const { id } of bodyOf(await app.admin.get("/webhooks")).items) await app.admin.delete(`/webhooks/${id}`);
  await app.admin.delete("/mail");
});
afterAll(() => Promise.all([app.stop(), smtp.close(), receiver.close()]));

const setRules = async (...rules) => bodyOf(await app.admin.put("/rules", { rules }));
const submit = async (body, agent: ApiCaller = app.bot) => bodyOf(await agent.post("/executions", body), 201);
const addWebhook = async (name, more = {}) =>
  bodyOf(
    await app.admin.post("/webhooks", { url: `${receiver.url}/${name}`, name, events: ["execution.pending"], ...more }),
    201,
  );
const deliveriesOf = async ({ id }) =>
  bodyOf(await app.admin.get("/deliveries?limit=200")).items.filter(({ execution }) => execution?.id === id);
const BY_AGENT = [
  { id: "money", agent: "bot", team: "finance" },
  { id: "trips", agent: "trips", team: "travel" },
];

/** Who is told what, by a channel's name or a person's. The outbox is written with the change, so this needs no wait. */
async function told(execution) {
  const names = new Map(bodyOf(await app.admin.get("/webhooks")).items.map(({ id, name }) => [id, name]));
  return (await deliveriesOf(execution))
    .map(({ channel, recipient, event }) => `${recipient?.split("@")[0] ?? names.get(channel)} ${event.split(".")[1]}`)
    .sort();
}

describe("a channel", () => {
  test("hears of the calls of its teams and agents only", async () => {
    await setRules(...BY_AGENT);
    await addWebhook("all");
    await addWebhook("finance", { teams: ["finance"], format: "slack" });
    await addWebhook("trips", { agents: ["trips"] });
    await addWebhook("neither", { teams: ["finance"], agents: ["trips"] });
    const money = await submit(guessedPayment());
    expect(await told(money)).toEqual(["all pending", "finance pending"]);
    expect(await told(await submit(guessedPayment(), app.trips))).toEqual(["all pending", "trips pending"]);
    await until(() => receiver.received.some(({ path, body }) => path === "/finance" && body.includes(money.id)));
    await setRules();
    expect(await told(await submit(guessedPayment()))).toEqual(["all pending"]);
  });

  test("hears of a waiting call once it comes to its team, as that team does by mail", async () => {
    await setRules(...BY_AGENT, { id: "known", when: `args.account == '${SUPPLIER}'`, team: "managers" });
    bodyOf(await app.admin.put("/mail", smtp.settings));
    await addWebhook("all");
    await addWebhook("managers", { teams: ["managers"] });
    const call = await submit(guessedPayment({ tool: "pay_with_check" }));
    expect(await told(call)).toEqual(["all pending", "femke pending"]);
    bodyOf(await review(app.femke, call, { answer: { "/account": SUPPLIER } }));
    expect(await told(call)).toEqual(["all pending", "boss pending", "femke pending", "managers pending"]);
  });

  test("keeps what a change leaves out, and refuses what is no name", async () => {
    const { id } = await addWebhook("old", { teams: ["finance"] });
    const changed = { name: "New", teams: ["finance"], agents: ["bot"] };
    expect(bodyOf(await app.admin.patch(`/webhooks/${id}`, { name: "New", agents: ["bot"] }))).toMatchObject(changed);
    expect(bodyOf(await app.admin.patch(`/webhooks/${id}`, { teams: ["a b"] }), 422).errors[0].pointer).toBe(
      "/teams/0",
    );
    bodyOf(await app.admin.patch("/mail", changed), 404);
    bodyOf(await app.admin.put("/mail", { ...smtp.settings, ...changed }));
    expect(bodyOf(await app.admin.put("/mail", smtp.settings))).toMatchObject(changed);
  });
});

describe("mail", () => {
  test("goes to the call's team, to admins if that is empty, and never to another team", async () => {
    bodyOf(await app.admin.put("/mail", smtp.settings));
    await setRules(...BY_AGENT);
    expect(await told(await submit(guessedPayment()))).toEqual(["femke pending"]);
    await setRules({ id: "empty", team: "nobody" });
    expect(await told(await submit(guessedPayment()))).toEqual(["admin pending"]);

    await setRules(...BY_AGENT);
    bodyOf(await app.admin.patch("/mail", { teams: ["travel"] }));
    expect(await told(await submit(guessedPayment()))).toEqual([]);
    expect(await told(await submit(guessedPayment(), app.trips))).toEqual(["tess pending"]);
  });

  test.each([{ disabled: true }, { groups: [] }])("that waits is dropped after the change %j", async (change) => {
    await setRules(...BY_AGENT);
    const email = `leaver-${Object.keys(change)}@example.com`;
    const person = { email, password: "a-long-enough-password", role: "operator", groups: ["travel"] };
    const { id } = bodyOf(await app.admin.post("/people", person), 201);
    bodyOf(await app.admin.put("/mail", smtp.settings));
    smtp.refused.add(email);
    const call = await submit(guessedPayment(), app.trips);
    const delivery = async () => (await deliveriesOf(call)).find(({ recipient }) => recipient === email);
    await until(async () => (await delivery()).result !== null);

    bodyOf(await app.admin.patch(`/people/${id}`, change));
    smtp.refused.delete(email);
    await app.sql(`UPDATE "Delivery" SET "dueAt" = "createdAt" WHERE "dueAt" IS NOT NULL`);
    await until(async () => (await delivery()).state !== "waiting");
    expect((await delivery()).state).toBe("dropped");
    expect(smtp.mails.filter(({ to }) => to === email)).toEqual([]);
  });
});

describe("an escalation", () => {
  const large = (after) => ({ id: "large", confirm: "call", by: "finance", escalate: { after, to: "managers" } });
  const barFor = async (person, { id }) =>
    slotOf(bodyOf(await person.get(`/executions/${id}/form`)).execution, "confirm:large").rights!.bar;
  const waitsFor = async (person, { id }) =>
    JSON.stringify(bodyOf(await person.get("/queue?view=mine&limit=200"))).includes(id);

  test("gives no right before its time, and tells nobody", async () => {
    await setRules(...BY_AGENT, large("1h"));
    bodyOf(await app.admin.put("/mail", smtp.settings));
    await addWebhook("managers", { teams: ["managers"] });
    const call = await submit(payment());
    expect([await barFor(app.boss, call), await barFor(app.femke, call)]).toEqual(["group", null]);
    bodyOf(await review(app.boss, call, { approve: ["confirm:large"] }), 403);
    expect(await waitsFor(app.boss, call)).toBe(false);
    expect(await told(call)).toEqual(["femke pending"]);
  });

  test("lets the second group approve, and tells it once", async () => {
    await setRules(...BY_AGENT, { ...large("1s"), approvals: 2 });
    bodyOf(await app.admin.put("/mail", smtp.settings));
    await addWebhook("managers", { teams: ["managers"] });
    await addWebhook("travel", { teams: ["travel"] });
    const call = await submit(payment());
    await until(() => waitsFor(app.boss, call));
    expect(await barFor(app.boss, call)).toBeNull();
    bodyOf(await review(app.boss, call, { approve: ["confirm:large"] }));
    expect(await barFor(app.boss, call)).toBe("approved");
    expect(await told(call)).toEqual(["boss escalated", "femke pending", "managers escalated"]);
    await until(() => smtp.mails.some(({ to, raw }) => to.startsWith("boss") && raw.includes(call.id)));

    expect(bodyOf(await review(app.femke, call, { approve: ["confirm:large"] })).status).toBe("cleared");
    bodyOf(await app.bot.post(`/executions/${call.id}/claim`));
    const { events } = bodyOf(await app.boss.get(`/executions/${call.id}/history`));
    expect(events.map(({ type }) => type)).toEqual(["submitted", "escalated", "reviewed", "reviewed", "claimed"]);
    expect(bodyOf(await app.boss.get(`/executions/${call.id}/replay`)).same).toBe(true);
    expect(await app.cli(["audit", "verify"])).toMatchObject({ status: 0 });
  });
});
