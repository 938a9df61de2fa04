import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { findOnPath } from "@/lib/tooling/project.js";
import { bodyOf } from "../support/caller";
import { startShop, type Shop } from "../support/instances";
import { BIN } from "../support/process";
import { guessedPayment, payment, review, SUPPLIER } from "../support/shop";
import { until } from "../support/until";
import { HAS_POSTGRESQL, ownCluster } from "./cluster";

const cluster = ownCluster();

async function expectNoVerdictWithoutRecord(
  dialect: string,
  cause: RegExp,
  setWritable: (shop: Shop, writable: boolean) => unknown,
) {
  const shop = await startShop(await cluster.database(dialect));
  onTestFinished(() => shop.stop());
  const cleared = bodyOf(await shop.bot.post("/executions", payment()), 201);
  const pending = bodyOf(await shop.bot.post("/executions", guessedPayment()), 201);
  const claim = () => shop.bot.post(`/executions/${cleared.id}/claim`);

  await setWritable(shop, false);
  bodyOf(await shop.bot.post("/executions", payment()), 503, "unavailable");
  bodyOf(await claim(), 503, "unavailable");
  bodyOf(await review(shop.admin, pending, { answer: { "/account": SUPPLIER } }), 503, "unavailable");
  bodyOf(await shop.nobody.get("/ready"), 503, "unavailable");
  await until(() => cause.test(shop.output().stderr));
  expect(bodyOf(await shop.bot.get("/executions?order=oldest")).items).toMatchObject([
    { status: "cleared" },
    { status: "pending" },
  ]);

  await setWritable(shop, true);
  bodyOf(await shop.nobody.get("/ready"));
  bodyOf(await claim());
  expect(await shop.cli(["audit", "verify"])).toMatchObject({ status: 0 });
}

test.skipIf(!findOnPath("prlimit"))(
  "SQLite on a disk that takes no more gives errors, never a verdict without a record",
  () =>
    expectNoVerdictWithoutRecord("sqlite", /"cause":"[^"]*disk/, (shop, writable) =>
      execFileSync("prlimit", [`--pid=${shop.pid()}`, `--fsize=${writable ? "unlimited" : 1}:`]),
    ),
);

test.skipIf(!HAS_POSTGRESQL)("a read-only PostgreSQL gives errors, never a verdict without a record", () =>
  expectNoVerdictWithoutRecord("postgresql", /"cause":"The database is read-only/, async (shop, writable) => {
    await shop.sql(`ALTER SYSTEM SET default_transaction_read_only = ${!writable}`);
    await shop.sql("SELECT pg_reload_conf()");
    await until(
      async () => (await shop.sql("SHOW transaction_read_only"))[0].transaction_read_only === (writable ? "off" : "on"),
    );
  }),
);

test.skipIf(!existsSync("/dev/full"))(
  "a server whose log is on a full disk goes on, and stops when it is told to",
  async () => {
    const shop = await startShop({ DATABASE_URL: "" });
    onTestFinished(() => shop.stop());
    await shop.kill();
    const full = openSync("/dev/full", "w");
    const server = spawn(process.execPath, [BIN, "serve"], {
      env: shop.env as NodeJS.ProcessEnv,
      stdio: ["ignore", full, full],
    });
    onTestFinished(() => void server.kill("SIGKILL"));
    await until(() => shop.nobody.get("/health").then(Boolean, () => false));

    for (const amount of [1, 2, 3]) bodyOf(await shop.bot.post("/executions", payment({ amount })), 201);
    server.kill("SIGTERM");
    expect(await once(server, "exit")).toEqual([0, null]);
  },
);
