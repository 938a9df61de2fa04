import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { findOnPath } from "@/lib/tooling/project.js";
import { bodyOf } from "../support/caller";
import { startShop, type Shop } from "../support/instances";
import { guessedPayment, payment, review, SUPPLIER } from "../support/shop";
import { until } from "../support/until";
import { HAS_POSTGRESQL, ownCluster } from "./cluster";

const cluster = ownCluster();

async function expectNoVerdictWithoutRecord(dialect: string, setWritable: (shop: Shop, writable: boolean) => unknown) {
  const shop = await startShop(await cluster.database(dialect));
  onTestFinished(() => shop.stop());
  const cleared = bodyOf(await shop.bot.post("/executions", payment()), 201);
  const pending = bodyOf(await shop.bot.post("/executions", guessedPayment()), 201);
  const claim = () => shop.bot.post(`/executions/${cleared.id}/claim`);

  await setWritable(shop, false);
  bodyOf(await shop.bot.post("/executions", payment()), 503, "unavailable");
  bodyOf(await claim(), 503, "unavailable");
  bodyOf(await review(shop.admin, pending, { answer: { "/account": SUPPLIER } }), 503, "unavailable");
  expect(bodyOf(await shop.bot.get("/executions?order=oldest")).items).toMatchObject([
    { status: "cleared" },
    { status: "pending" },
  ]);

  await setWritable(shop, true);
  bodyOf(await claim());
  expect(await shop.cli(["audit", "verify"])).toMatchObject({ status: 0 });
}

test.skipIf(!findOnPath("prlimit"))(
  "SQLite on a disk that takes no more gives errors, never a verdict without a record",
  () =>
    expectNoVerdictWithoutRecord("sqlite", (shop, writable) =>
      execFileSync("prlimit", [`--pid=${shop.pid()}`, `--fsize=${writable ? "unlimited" : 1}:`]),
    ),
);

test.skipIf(!HAS_POSTGRESQL)("a read-only PostgreSQL gives errors, never a verdict without a record", () =>
  expectNoVerdictWithoutRecord("postgresql", async (shop, writable) => {
    await shop.sql(`ALTER SYSTEM SET default_transaction_read_only = ${!writable}`);
    await shop.sql("SELECT pg_reload_conf()");
    await until(
      async () => (await shop.sql("SHOW transaction_read_only"))[0].transaction_read_only === (writable ? "off" : "on"),
    );
  }),
);
