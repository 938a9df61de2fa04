import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bodyOf, signIn, type ApiCaller } from "../support/caller";
import { startInstance, startShop, type Shop } from "../support/instances";
import { runParaaf } from "../support/process";
import { guessedPayment, payment, review, SUPPLIER } from "../support/shop";
import { until } from "../support/until";
import { DIALECTS, HAS_POSTGRESQL, ownCluster } from "./cluster";
import { createTraffic } from "./traffic";

const cluster = ownCluster();

async function seededShop(dialect: string) {
  const shop = await startShop(await cluster.database(dialect));
  onTestFinished(() => shop.stop());
  const submit = async (body: unknown) => bodyOf(await shop.bot.post("/executions", body), 201);
  const done = await submit(guessedPayment({ conversation: "naïve 😀", state: { note: "a\0b" } }));
  bodyOf(await review(shop.admin, done, { answer: { "/account": SUPPLIER } }));
  bodyOf(await shop.bot.post(`/executions/${done.id}/claim`));
  return { shop, done, cleared: await submit(payment()) };
}

async function readAll(admin: ApiCaller, id: string) {
  const paths = ["/people", "/keys", "/tools", ...["", "/history", "/form"].map((part) => `/executions/${id}${part}`)];
  return Promise.all(paths.map(async (path) => bodyOf(await admin.get(path))));
}

async function serveFrom(shop: Shop, env: Record<string, string>) {
  const instance = await startInstance(shop, env);
  onTestFinished(() => instance.stop());
  return instance;
}

test.each(DIALECTS)(
  "a backup of %s under load restores whole, and what was open cannot run twice",
  async (dialect) => {
    const { shop, done, cleared } = await seededShop(dialect);
    const traffic = createTraffic(shop);
    const stop = traffic.start();
    await until(() => traffic.calls.size > 0);
    const folder = join(shop.dataDir, "backup");
    expect(await shop.cli(["backup", folder])).toMatchObject({ status: 0 });
    await stop();
    expect(traffic.refusals).toEqual([]);
    bodyOf(await shop.bot.post(`/executions/${cleared.id}/claim`));

    for (const command of ["backup", "restore"]) {
      expect(await shop.cli([command, folder])).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/not empty|already holds/),
      });
    }
    const env = { PARAAF_DATA_DIR: join(shop.dataDir, "restored"), ...(await cluster.database(dialect)) };
    expect(await runParaaf(["restore", folder], { env })).toMatchObject({ status: 0 });
    const restored = await serveFrom(shop, env);
    expect(await readAll(restored.admin, done.id)).toEqual(await readAll(shop.admin, done.id));
    expect(bodyOf(await restored.bot.get(`/executions/${cleared.id}`)).unconfirmed).toEqual(["confirm:repeat"]);
    bodyOf(await restored.bot.post(`/executions/${cleared.id}/claim`), 409, "not_cleared");
    expect(await runParaaf(["audit", "verify"], { env })).toMatchObject({ status: 0 });
  },
  180_000,
);

test.skipIf(!HAS_POSTGRESQL)(
  "a SQLite install moves to PostgreSQL whole, and the old one stops taking writes",
  async () => {
    const { shop, done, cleared } = await seededShop("sqlite");
    const before = await readAll(shop.admin, done.id);
    const env = await cluster.database("postgresql");
    const unreachable = await shop.cli(["migrate-to", "postgresql://postgres@127.0.0.1:1/none"]);
    expect(unreachable).toMatchObject({ status: 1, stderr: expect.stringContaining("cannot be reached") });
    expect(await shop.cli(["migrate-to", env.DATABASE_URL!])).toMatchObject({ status: 0 });

    for (const reply of [await shop.bot.post(`/executions/${cleared.id}/claim`), await shop.nobody.get("/ready")]) {
      expect(bodyOf(reply, 503).detail).toContain("was moved to PostgreSQL");
    }
    expect((await shop.cli(["audit", "verify"])).stderr).toContain("was moved to PostgreSQL");

    const moved = await serveFrom(shop, env);
    expect(await readAll(moved.admin, done.id)).toEqual(before);
    bodyOf(await moved.bot.post(`/executions/${done.id}/claim`), 409, "already_claimed");
    bodyOf(await moved.bot.post(`/executions/${cleared.id}/claim`));
    bodyOf(await (await signIn(moved.origin, "admin@example.com")).get("/me"));
    expect(await runParaaf(["audit", "verify"], { env: { ...shop.env, ...env } })).toMatchObject({ status: 0 });
  },
  180_000,
);
