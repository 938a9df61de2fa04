import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { bodyOf, createCaller, PASSWORD, signIn } from "../support/caller";
import { startInstance, startShop, untilParked, type Shop } from "../support/instances";
import { startHttpReceiver } from "../support/receivers";
import { guessedPayment, payment, review, shopTools, SUPPLIER } from "../support/shop";
import { until } from "../support/until";
import { HAS_POSTGRESQL, ownCluster } from "./cluster";
import { createTraffic } from "./traffic";

describe.skipIf(!HAS_POSTGRESQL)("two instances on one PostgreSQL", () => {
  const cluster = ownCluster();
  let one: Shop;
  let two: Awaited<ReturnType<typeof startInstance>>;
  beforeAll(async () => {
    one = await startShop(await cluster.database("postgresql"));
    two = await startInstance(one);
  });
  afterAll(() => Promise.all([one.stop(), two.stop()]));

  const submit = async (body: unknown) => bodyOf(await one.bot.post("/executions", body), 201);

  /** The slow re-check would give the same reply in the end, so the metrics must show that it was not needed. */
  async function expectWakeUp() {
    const execution = await submit(guessedPayment());
    const poll = two.bot.get(`/executions/${execution.id}?wait=55`);
    await untilParked(two.admin, 1);
    bodyOf(await review(one.admin, execution, { answer: { "/account": SUPPLIER } }));
    expect(bodyOf(await poll).status).toBe("cleared");
    expect(bodyOf(await two.admin.get("/metrics"))).toMatch(/^paraaf_poll_rechecks_total 0$/m);
  }

  test("a review on one wakes a poll on the other", expectWakeUp);

  test("an escalation is recorded once, and a team rule that one saves holds on the other", async () => {
    const large = { id: "large", confirm: "call", by: "finance", escalate: { after: "1s", to: "managers" } };
    const person = { email: "olga@example.com", password: PASSWORD, role: "operator" };
    bodyOf(await one.admin.post("/people", person), 201);
    const olga = createCaller(two.origin, (await signIn(one.origin, person.email)).credentials);
    const receiver = await startHttpReceiver();
    onTestFinished(() => receiver.close());
    const webhook = bodyOf(await one.admin.post("/webhooks", { url: receiver.url, teams: ["managers"] }), 201);
    const earlier = await submit(payment({ tool: "pay_with_check" }));
    bodyOf(await olga.get(`/executions/${earlier.id}`));
    bodyOf(await one.bot.post(`/executions/${earlier.id}/cancel`));
    bodyOf(
      await one.admin.put("/rules", {
        rules: [
          { ...large, user: "slow" },
          { id: "money", team: "finance" },
        ],
      }),
    );
    bodyOf(await olga.get(`/executions/${earlier.id}`), 404);

    const calls = await Promise.all(Array.from({ length: 12 }, () => submit(payment({ user: "slow" }))));
    await until(async () => (await one.sql('SELECT * FROM "Escalation"')).length === 0);
    const { items } = bodyOf(await two.admin.get(`/deliveries?channel=${webhook.id}`));
    const told = items.filter(({ execution }) => calls.some(({ id }) => id === execution.id));
    expect(told.map(({ event, execution }) => `${event} ${execution.id}`).sort()).toEqual(
      calls.map(({ id }) => `execution.escalated ${id}`).sort(),
    );
    bodyOf(await one.admin.delete(`/webhooks/${webhook.id}`));
    bodyOf(await one.admin.put("/rules", { rules: [] }));
  });

  test("retries, approvals and claims that race across them count once, in one chain", async () => {
    const both = [one, two, one, two, one, two];
    for (let round = 0; round < 8; round++) {
      const key = { "idempotency-key": `race-${round}` };
      const submitted = await Promise.all(
        both.map(({ bot }) => bot.post("/executions", payment({ tool: "pay_with_check" }), key)),
      );
      expect(submitted.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 201]);
      const execution = submitted[0]!.body;

      await Promise.all(both.map(({ admin }) => review(admin, execution, { approve: ["/amount"] })));
      expect(bodyOf(await two.bot.get(`/executions/${execution.id}/history`)).approvals).toHaveLength(1);

      const rejection = round % 2 ? [two.admin.post(`/executions/${execution.id}/reject`, { reason: "Stop" })] : [];
      const endings = await Promise.all([
        ...both.map(({ bot }) => bot.post(`/executions/${execution.id}/claim`)),
        ...rejection,
      ]);
      expect(endings.filter(({ status }) => status !== 409).map(({ status }) => status)).toEqual([200]);
    }
    expect(await one.cli(["audit", "verify"])).toMatchObject({ status: 0 });
  });

  test("fifty claims that race across them share no allowance", async () => {
    const limit = { sum: "/amount", max: 1000, per: ["user"], within: "24h" };
    bodyOf(await one.admin.put("/rules", { rules: [{ id: "daily", tool: "pay_with_limit", limit }] }));
    bodyOf(await one.admin.put("/providers/capped/tools", { tools: [{ ...shopTools[0], name: "pay_with_limit" }] }));
    const calls = await Promise.all(
      Array.from({ length: 50 }, () => submit(payment({ tool: "pay_with_limit", user: "anna" }))),
    );
    const claims = await Promise.all(
      calls.map(({ id }, position) => (position % 2 ? one : two).bot.post(`/executions/${id}/claim`)),
    );
    expect(claims.map(({ status, body }) => body.code ?? status).sort()).toEqual([
      ...Array(12).fill(200),
      ...Array(38).fill("not_cleared"),
    ]);
  });

  test("a tool that is saved on one is in force on the other at once", async () => {
    const call = payment({ tool: "pay_later" });
    expect(bodyOf(await two.bot.post("/executions", call), 201).status).toBe("blocked");
    bodyOf(await one.admin.put("/providers/late/tools", { tools: [{ ...shopTools[0], name: "pay_later" }] }));
    expect(bodyOf(await two.bot.post("/executions", call), 201).status).toBe("cleared");
  });

  test("failed sign-ins are counted across them, for the address that the proxy saw", async () => {
    const limited = await Promise.all(
      [1, 2].map(() => startInstance(one, { PARAAF_RATE_LIMIT: "200", PARAAF_PROXIES: "1" })),
    );
    onTestFinished(async () => void (await Promise.all(limited.map(({ stop }) => stop()))));
    const signIn = async (attempt: number, address: string, password: string) => {
      const request = { method: "POST", headers: { "x-forwarded-for": `made-up-${attempt}, ${address}` } };
      const body = JSON.stringify({ email: "admin@example.com", password });
      return (await fetch(`${limited[attempt % 2]!.origin}/api/auth/sign-in/email`, { ...request, body })).status;
    };
    const statuses = await Promise.all(
      Array.from({ length: 12 }, (_, attempt) => signIn(attempt, "192.0.2.1", "a wrong password")),
    );
    expect(statuses.sort()).toEqual([...Array(10).fill(401), 429, 429]);
    expect(await signIn(0, "192.0.2.2", PASSWORD)).toBe(200);
  });

  test("while PostgreSQL is down they answer 503 with Retry-After, and they recover with nothing lost", async () => {
    const traffic = createTraffic(one);
    const stop = traffic.start();
    await until(() => traffic.calls.size >= 20);
    cluster.crash();
    await until(() => traffic.refusals.length >= 20);
    bodyOf(await two.bot.get("/ready"), 503, "unavailable");
    bodyOf(await two.admin.get("/queue"), 503, "unavailable");
    bodyOf(await two.bot.get("/health"));

    cluster.start();
    const goal = traffic.calls.size + 20;
    await until(() => traffic.calls.size >= goal);
    await stop();
    const kinds = new Set(
      traffic.refusals.map(({ status, body, headers }) => `${status} ${body.code} ${headers.get("retry-after")}`),
    );
    expect([...kinds]).toEqual(["503 unavailable 1"]);
    await traffic.expectNothingLostOrDoubled();
    await expectWakeUp();
  });
});
