import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import type { Delivery } from "@/lib/contract/notification";
import { bodyOf } from "../support/caller";
import { faultOf, runToTheEnd } from "../support/ledger";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { freePort, serveParaaf } from "../support/process";
import { SMTP_LOGIN, startHttpReceiver, startSmtpReceiver } from "../support/receivers";
import { GUESS, guessedPayment, payment, review, shopTools, SUPPLIER } from "../support/shop";

let paraaf: Paraaf<"bot" | "adminKey", "olga" | "fien" | "frits" | "audrey">;

const LONG_AGO = "2020-01-01T00:00:00.000Z";
const eventually = <Result>(check: () => Result) => vi.waitFor(check, { timeout: 40_000, interval: 50 });
const submit = async (submission: object) => bodyOf(await paraaf.bot.post("/executions", submission), 201);
const deliveries = async (channel: string): Promise<Delivery[]> =>
  bodyOf(await paraaf.admin.get(`/deliveries?channel=${channel}&limit=200`)).items;
/** Skips the wait for a retry, or for a lease to end. */
const hurry = () => paraaf.sql(`UPDATE "Delivery" SET "dueAt" = '${LONG_AGO}' WHERE "dueAt" IS NOT NULL`);
const stored = async () =>
  JSON.stringify([await paraaf.sql('SELECT * FROM "Channel"'), await paraaf.sql('SELECT * FROM "LedgerRecord"')]);

const newest = (channel: string, expected: Partial<Delivery>) =>
  eventually(async () => {
    const [delivery] = await deliveries(channel);
    expect(delivery).toMatchObject(expected);
    return delivery!;
  });
const drained = (channel: string) =>
  eventually(async () => expect((await deliveries(channel)).filter(({ state }) => state === "waiting")).toEqual([]));

async function addWebhook(answer?: Parameters<typeof startHttpReceiver>[0], options: object = {}) {
  const receiver = await startHttpReceiver(answer);
  const webhook = bodyOf(await paraaf.admin.post("/webhooks", { url: `${receiver.url}/secret-path`, ...options }), 201);
  onTestFinished(async () => {
    await paraaf.admin.delete(`/webhooks/${webhook.id}`);
    receiver.close();
  });
  return { ...webhook, ...receiver } as typeof receiver & { id: string; secret: string };
}

beforeAll(async () => {
  paraaf = await startParaaf({
    keys: { bot: "agent", adminKey: "admin" },
    people: {
      olga: ["operator"],
      fien: ["operator", "finance"],
      frits: ["operator", "finance"],
      audrey: ["auditor", "finance"],
    },
  });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", shopTools));
  const rules = [
    { id: "large", when: "has(args.amount) && args.amount == 5000", confirm: "call", by: "finance", approvals: 2 },
    { id: "odd", when: "has(args.amount) && args.amount == 6000", confirm: "call", by: "nobody" },
    { id: "brief", when: "has(args.amount) && args.amount == 7", expires: "1s" },
  ];
  bodyOf(await paraaf.admin.put("/rules", { rules }));
});
afterAll(() => paraaf.stop());

describe("a webhook", () => {
  test("gets each change of status, signed, with a link and counts and nothing of the call", async () => {
    const hook = await addWebhook();
    const onlyBlocked = await addWebhook(undefined, { events: ["execution.blocked"] });
    expect(hook.secret).toMatch(/^whsec_/);

    const held = await submit(guessedPayment({ user: "zelda", conversation: "her-talk" }));
    bodyOf(await paraaf.olga.post(`/executions/${held.id}/reviews`, { judgement: 1, comment: "Looking" }));
    bodyOf(await review(paraaf.olga, held, { answer: { "/account": SUPPLIER } }));
    await runToTheEnd(paraaf.bot, held.id);
    const rejected = await submit(guessedPayment());
    bodyOf(await paraaf.olga.post(`/executions/${rejected.id}/reject`, { reason: "her-reason" }));
    const blocked = await submit(payment({ tool: "made_up" }));
    const shadow = await submit(guessedPayment({ shadow: true }));
    const expired = await submit(payment({ amount: 7 }));
    await newest(hook.id, { event: "execution.expired" });
    await Promise.all([drained(hook.id), drained(onlyBlocked.id)]);

    const events = hook.received.map(
      ({ body, headers }) => new Webhook(hook.secret).verify(body, headers) as { type: string; data: { id: string } },
    );
    const typesOf = ({ id }: { id: string }) =>
      events.filter(({ data }) => data.id === id).map(({ type }) => type.split(".")[1]);
    expect([held, rejected, blocked, shadow, expired].map(typesOf)).toEqual([
      ["pending", "cleared"],
      ["pending", "rejected"],
      ["blocked"],
      [],
      ["cleared", "expired"],
    ]);
    expect(events.find(({ data }) => data.id === held.id)).toMatchObject({
      timestamp: held.createdAt,
      data: { url: held.url, tool: "pay_supplier", agent: "bot", counts: { unknown: 1, unconfirmed: 0, unmet: 0 } },
    });
    expect(JSON.stringify(hook.received)).not.toMatch(new RegExp(`${GUESS}|${SUPPLIER}|zelda|her-talk|her-reason`));
    expect(onlyBlocked.received.map(({ body }) => JSON.parse(body).data.id)).toEqual([blocked.id]);

    const listed = JSON.stringify(bodyOf(await paraaf.admin.get("/webhooks")));
    expect(listed + (await stored())).not.toContain(hook.secret.slice("whsec_".length));
    expect(await stored()).not.toContain("secret-path");
    expect(await faultOf(paraaf)).toBeNull();
  });

  test("is tried again under the same id, ever later, and given up after ten attempts", async () => {
    const hook = await addWebhook((count) => (count < 11 ? 500 : 204));
    await submit(payment());
    const { dueAt } = await newest(hook.id, { state: "waiting", result: "HTTP 500" });
    expect(Date.parse(dueAt!) - hook.received[0]!.at).toBeGreaterThanOrEqual(5000);
    for (let attempt = 2; attempt <= 10; attempt += 1) {
      await paraaf.sql(`UPDATE "Delivery" SET "dueAt" = '${LONG_AGO}', "result" = NULL WHERE "dueAt" IS NOT NULL`);
      const delivery = await newest(hook.id, { result: "HTTP 500" });
      if (delivery.state === "failed") break;
      expect(Date.parse(delivery.dueAt!) - hook.received.at(-1)!.at).toBeGreaterThanOrEqual(30_000);
    }
    await newest(hook.id, { state: "failed", attempts: 10, dueAt: null });
    expect(new Set(hook.received.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  });

  test("follows no redirect, heeds Retry-After, and stops at 410", async () => {
    const elsewhere = await startHttpReceiver();
    onTestFinished(elsewhere.close);
    const moved = await addWebhook((_, response) => response.setHeader("location", elsewhere.url) && 307);
    const busy = await addWebhook((_, response) => response.setHeader("retry-after", "900") && 429);
    const gone = await addWebhook(() => 410);
    await submit(payment());
    await newest(moved.id, { state: "waiting", result: "HTTP 307: redirects are not followed" });
    const { dueAt } = await newest(busy.id, { state: "waiting", result: "HTTP 429" });
    expect(Date.parse(dueAt!) - busy.received[0]!.at).toBeGreaterThanOrEqual(900_000);
    await newest(gone.id, { state: "failed", attempts: 1 });
    expect(elsewhere.received).toEqual([]);
  });

  test("that hangs holds up no other, and gets what a kill cut off", async () => {
    let hanging = true;
    const slow = await addWebhook(() => (hanging ? undefined : 204));
    const quick = await addWebhook();
    const ids = (await Promise.all(Array.from({ length: 12 }, () => submit(payment())))).map(({ id }) => id).sort();
    await drained(quick.id);
    await eventually(() => expect(slow.received.length).toBeGreaterThan(0));
    expect((await deliveries(slow.id)).map(({ state }) => state)).toEqual(Array(12).fill("waiting"));

    await paraaf.kill();
    hanging = false;
    await hurry();
    slow.received.length = 0;
    await paraaf.start();
    await drained(slow.id);
    expect([...new Set(slow.received.map(({ body }) => JSON.parse(body).data.id))].sort()).toEqual(ids);
    expect(quick.received).toHaveLength(12);
  });

  test("gets each notification once from two instances", async () => {
    const second = await serveParaaf({ ...paraaf.env, PORT: `${await freePort()}` });
    onTestFinished(() => void second.child.kill("SIGKILL"));
    const hook = await addWebhook((_, response) => void setTimeout(() => response.end(), 300));
    await Promise.all(Array.from({ length: 40 }, () => submit(payment())));
    await drained(hook.id);
    expect(hook.received).toHaveLength(40);
    expect((await deliveries(hook.id)).map(({ attempts }) => attempts)).toEqual(Array(40).fill(1));
  });

  test("in Slack's format gets a text for what is pending, and keeps its address to itself", async () => {
    const slack = await addWebhook(undefined, { format: "slack" });
    await submit(payment());
    const held = await submit(guessedPayment());
    await drained(slack.id);
    expect(slack.received.map(({ path, body }) => [path, JSON.parse(body).text])).toEqual([
      ["/secret-path", expect.stringContaining(`<${held.url}|`)],
    ]);
    expect(bodyOf(await paraaf.admin.get("/webhooks")).items).toMatchObject([
      { url: `${slack.url}/…`, format: "slack" },
    ]);
  });

  test("can be sent a test, which says why it failed, and can be removed", async () => {
    const hook = await addWebhook();
    bodyOf(await paraaf.admin.post("/deliveries", { channel: hook.id }), 202);
    await newest(hook.id, { event: "test", state: "delivered", result: "HTTP 204" });
    const byName = await addWebhook(undefined, { url: hook.url.replace("127.0.0.1", "localhost") });
    bodyOf(await paraaf.admin.post("/deliveries", { channel: byName.id }), 202);
    await newest(byName.id, { state: "delivered" });
    const broken = await addWebhook((_, response) => void response.destroy());
    bodyOf(await paraaf.admin.post("/deliveries", { channel: broken.id }), 202);
    await newest(broken.id, { state: "failed", result: "socket hang up" });

    bodyOf(await paraaf.admin.delete(`/webhooks/${hook.id}`));
    await submit(payment());
    expect(await deliveries(hook.id)).toEqual([]);
    bodyOf(await paraaf.admin.post("/deliveries", { channel: hook.id }), 404);
  });

  test("takes an admin, and a well-formed request", async () => {
    const { url } = await addWebhook();
    for (const caller of [paraaf.bot, paraaf.olga, paraaf.audrey]) bodyOf(await caller.post("/webhooks", { url }), 403);
    for (const [body, pointer] of [
      [{ url: "not an address" }, "/url"],
      [{ url: url.replace("http", "ftp") }, "/url"],
      [{ url, events: [] }, "/events"],
      [{ url, events: ["execution.approved"] }, "/events/0"],
    ]) {
      expect(bodyOf(await paraaf.admin.post("/webhooks", body), 422).errors[0].pointer).toBe(pointer);
    }
  });
});

describe("mail", () => {
  const EVERYONE = ["admin", "fien", "frits", "olga"];

  async function setUpMail() {
    const smtp = await startSmtpReceiver();
    bodyOf(await paraaf.admin.put("/mail", smtp.settings));
    onTestFinished(async () => {
      await paraaf.admin.delete("/mail");
      smtp.close();
    });
    /** Who was mailed since the last call. */
    async function mailed() {
      await drained("mail");
      return smtp.mails
        .splice(0)
        .map(({ to }) => to.split("@")[0])
        .sort();
    }
    return { ...smtp, mailed };
  }

  test("goes to the group concerned, or else to all who can review", async () => {
    const { mailed } = await setUpMail();
    await submit(payment());
    expect(await mailed()).toEqual([]);
    await submit(payment({ amount: 5000 }));
    expect(await mailed()).toEqual(["fien", "frits"]);
    await submit(payment({ amount: 6000 }));
    expect(await mailed()).toEqual(EVERYONE);

    const held = await submit(guessedPayment());
    expect(await mailed()).toEqual(EVERYONE);
    bodyOf(await review(paraaf.olga, held, { answer: { "/account": SUPPLIER, "/amount": 5000 } }));
    expect(await mailed()).toEqual(["fien", "frits"]);
  });

  test("holds the link to the form, and no value of the call", async () => {
    const { mails } = await setUpMail();
    const held = await submit(payment({ amount: 5000 }));
    await drained("mail");
    const { raw } = mails[0]!;
    expect(raw).toContain("Subject: pay_supplier from bot waits for a decision");
    expect(raw).toContain("Open: 1 to approve.");
    expect(raw).not.toContain(SUPPLIER);
    expect(raw.match(/http\S+/g)).toEqual([held.url]);
    expect((await stored()) + JSON.stringify(await paraaf.admin.get("/mail"))).not.toContain(SMTP_LOGIN.password);
  });

  test("reminds once before expiry, and only those who have yet to decide", async () => {
    const { mailed, mails } = await setUpMail();
    const held = await submit(payment({ amount: 5000 }));
    const decided = await submit(payment({ amount: 5000 }));
    await mailed();
    bodyOf(await review(paraaf.fien, held, { approve: ["confirm:large"] }));
    bodyOf(await paraaf.olga.post(`/executions/${decided.id}/reject`, { reason: "No" }));
    const [{ dueAt }] = await paraaf.sql(`SELECT * FROM "Reminder" WHERE "executionId" = '${held.id}'`);
    expect(Date.parse(held.expiresAt) - Date.parse(dueAt)).toBe(6 * 3_600_000);

    await paraaf.sql(`UPDATE "Reminder" SET "dueAt" = '${LONG_AGO}'`);
    await eventually(async () => expect(await paraaf.sql('SELECT * FROM "Reminder"')).toEqual([]));
    await drained("mail");
    expect(mails).toEqual([
      { to: "frits@example.com", raw: expect.stringContaining("Subject: Reminder: pay_supplier") },
    ]);
    bodyOf(await paraaf.olga.post(`/executions/${held.id}/reviews`, { judgement: 2, comment: "Still open" }));
    expect(await paraaf.sql('SELECT * FROM "Reminder"')).toEqual([]);
  });

  test("that was put off is sent after a kill, to that person only, unless the case was decided meanwhile", async () => {
    const { mailed, refused } = await setUpMail();
    refused.add("frits@example.com");
    await submit(payment({ amount: 5000 }));
    const decided = await submit(payment({ amount: 5000 }));
    await eventually(async () => {
      const results = (await deliveries("mail")).map(({ result }) => /250|451/.exec(result ?? "")?.[0]);
      expect(results.sort()).toEqual(["250", "250", "451", "451"]);
    });
    bodyOf(await paraaf.olga.post(`/executions/${decided.id}/reject`, { reason: "No" }));
    await paraaf.kill();
    refused.clear();
    await hurry();
    await paraaf.start();
    expect(await mailed()).toEqual(["fien", "fien", "frits"]);
    expect((await deliveries("mail")).filter(({ state }) => state === "dropped")).toMatchObject([
      { execution: { id: decided.id } },
    ]);
  });

  test("can be tested, and is never sent in the clear when TLS was asked for", async () => {
    const { mailed, settings } = await setUpMail();
    bodyOf(await paraaf.adminKey.post("/deliveries", { channel: "mail" }), 422);
    bodyOf(await paraaf.admin.post("/deliveries", { channel: "mail" }), 202);
    expect(await mailed()).toEqual(["admin"]);
    for (const [change, cause] of [
      [{ password: "another" }, /Wrong password/],
      [{ security: "starttls" }, /STARTTLS/],
      [{ security: "tls" }, /TLS|SSL/],
    ] as const) {
      bodyOf(await paraaf.admin.put("/mail", { ...settings, ...change }));
      bodyOf(await paraaf.admin.post("/deliveries", { channel: "mail" }), 202);
      await newest("mail", { state: "failed", result: expect.stringMatching(cause) });
    }
    expect(await mailed()).toEqual([]);
  });
});
