import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compactVerify, createLocalJWKSet } from "jose";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ENGINE_VERSION } from "@/lib/core/engine";
import { bodyOf, createCaller, PASSWORD, signIn } from "../support/caller";
import { newDatabase, runSql } from "../support/database";
import { startEmptyParaaf } from "../support/paraaf";
import { runParaaf, type Environment } from "../support/process";
import { guessedPayment, payment, review, slotOf, SUPPLIER } from "../support/shop";

// On PostgreSQL each test first moves a whole install there.
vi.setConfig({ testTimeout: 180_000 });

const RELEASES = join(import.meta.dirname, "../releases");
const versions = readdirSync(RELEASES).filter((name) => /^\d/.test(name));

/** A copy of the release's data folder; where the tests run on PostgreSQL, moved there. */
async function installOf(version: string) {
  const dataDir = mkdtempSync(join(tmpdir(), "paraaf-release-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  copyFileSync(join(RELEASES, version, "paraaf.db"), join(dataDir, "paraaf.db"));
  copyFileSync(join(RELEASES, version, "test-keys.json"), join(dataDir, "keys.json"));
  const { DATABASE_URL = "" } = await newDatabase();
  const env = { PARAAF_DATA_DIR: dataDir };
  if (DATABASE_URL) expect(await runParaaf(["migrate-to", DATABASE_URL], { env })).toMatchObject({ status: 0 });
  return { ...env, DATABASE_URL };
}

async function open(version: string, env?: Environment) {
  const expected = JSON.parse(readFileSync(join(RELEASES, version, "expected.json"), "utf8"));
  const paraaf = await startEmptyParaaf({ env: env ?? (await installOf(version)) });
  onTestFinished(() => paraaf.stop());
  const admin = await signIn(paraaf.origin, "admin@example.com");
  const bot = createCaller(paraaf.origin, { authorization: `Bearer ${expected.agentKey}` });
  return { ...expected, paraaf, admin, bot };
}

test.each(versions)("the database of release %s opens whole, and work goes on in it", async (version) => {
  const { receipt, replies, paraaf, admin, bot } = await open(version);

  // A later release may add fields, but none that was there may change or go.
  for (const [path, reply] of Object.entries(replies))
    expect(bodyOf(await admin.get(path)), path).toMatchObject(reply as object);
  await compactVerify(receipt, createLocalJWKSet(await (await fetch(`${paraaf.origin}/.well-known/jwks.json`)).json()));

  // An older engine's judgement replays to its verdict, and never reads as a fault of this one.
  for (const { id } of replies["/executions"].items.filter(({ erased }) => !erased)) {
    for (const replayed of bodyOf(await admin.get(`/executions/${id}/replay`)).judgements) {
      expect(["same", "other_engine"]).toContain(replayed.result);
      expect(replayed.replayed).toBe(replayed.recorded);
      if (replayed.engine === ENGINE_VERSION) expect(replayed.result).toBe("same");
    }
  }

  const call = payment({ amount: 4200, user: "kept@example.com", conversation: "kept" });
  const ran = bodyOf(await bot.post("/executions", call, { "idempotency-key": "large" }));
  expect(bodyOf(await admin.get("/executions?q=4200&rule=large")).items).toMatchObject([
    { id: ran.id, status: "succeeded" },
  ]);
  bodyOf(await bot.post(`/executions/${ran.id}/claim`), 409, "already_claimed");
  const again = bodyOf(await bot.post("/executions", call), 201);
  expect([again.arguments.ledger, ...again.unconfirmed.sort()]).toEqual(["Kitchen", "confirm:large", "confirm:repeat"]);
  expect(await paraaf.cli(["audit", "verify"])).toMatchObject({ status: 0 });
});

test("the messages of release 0.1.0 are still verified and erased", async () => {
  const { replies, paraaf, admin, bot } = await open("0.1.0");
  const ran = replies["/executions"].items.find(({ status }) => status === "succeeded");
  expect(bodyOf(await admin.get(`/executions/${ran.id}/replay`)).judgements[0].engine).not.toBe(ENGINE_VERSION);
  bodyOf(await bot.post("/executions", payment({ amount: 4200, user: "kept@example.com", conversation: "kept" })), 201);

  await paraaf.sql(`UPDATE "MessageRun" SET "messages" = replace("messages", 'euro', 'EURO')`);
  expect(bodyOf(await admin.get(`/executions/${ran.id}/replay`)).judgements[0].result).toBe("not_as_recorded");
  expect(bodyOf(await admin.get("/ledger/verification")).fault).toMatch(/Message run \w+ was changed/);
  await paraaf.sql(`UPDATE "MessageRun" SET "messages" = replace("messages", 'EURO', 'euro')`);

  // The conversation now has messages in both forms, and an erasure takes both.
  const kept = (table: string, column: string) =>
    paraaf.sql(`SELECT 1 FROM "${table}" WHERE "${column}" LIKE '%4200%'`);
  expect([await kept("MessageRun", "messages"), await kept("MessageNode", "content")]).not.toContainEqual([]);
  expect(await paraaf.cli(["audit", "erase", "--conversation", "kept", "--yes"])).toMatchObject({ status: 0 });
  expect([await kept("MessageRun", "messages"), await kept("MessageNode", "content")]).toEqual([[], []]);
  expect(await paraaf.cli(["audit", "verify"])).toMatchObject({ status: 0 });
});

test("an execution that 0.1.0 left open keeps its answer and approvals, and runs after the last one", async () => {
  const { id, paraaf, bot } = await open("open-0.1.0");
  const second = await signIn(paraaf.origin, "second@example.com");
  const held = bodyOf(await second.get(`/executions/${id}`));
  expect([held.status, ...held.unconfirmed]).toEqual(["pending", "confirm:two"]);

  const cleared = bodyOf(await review(second, held, { approve: ["confirm:two"] }));
  expect(slotOf(cleared, "confirm:two").approval?.approvedBy).toEqual(["operator@example.com", "second@example.com"]);
  expect(slotOf(cleared, "/amount").approval?.approvedBy).toEqual(["operator@example.com"]);
  expect(bodyOf(await bot.post(`/executions/${id}/claim`)).arguments).toEqual({ account: SUPPLIER, amount: 80 });
});

test("an execution that 0.1.0 left open is found by its retry, and runs once with its twin", async () => {
  const { id, paraaf, admin, bot } = await open("open-0.1.0");
  const call = guessedPayment({ tool: "pay_with_check", conversation: "open" });
  for (const path of ["/executions", "/calls"]) expect(bodyOf(await bot.post(path, call)).id).toBe(id);
  const held = bodyOf(await admin.get(`/executions/${id}`));
  expect(held.unconfirmed).toEqual(["confirm:two"]);
  bodyOf(await review(await signIn(paraaf.origin, "second@example.com"), held, { approve: ["confirm:two"] }));

  const twinOf = async () => {
    const twin = bodyOf(
      await bot.post("/calls", { ...call, arguments: { account: SUPPLIER, amount: 80, memo: "" } }),
      201,
    );
    bodyOf(await bot.post(`/executions/${twin.id}/cancel`));
    return slotOf(twin, "confirm:repeat").reasons[0].details;
  };
  expect(await twinOf()).toEqual({ execution: id, standing: "open" });
  bodyOf(await bot.post(`/executions/${id}/claim`));
  expect(await twinOf()).toEqual({ execution: id, standing: "ran" });
});

test("what 0.1.0 stored gets today's search and counts, which a rebuild leaves as they are", async () => {
  const { replies, paraaf, admin } = await open("0.1.0");
  const read = async (path: string) => bodyOf(await admin.get(path));
  const large = replies["/executions"].items.find(({ status }) => status === "succeeded");
  for (const query of ["q=4,200.00", "user=Kept@Example.com", "q=%23nl91 abna 0417 1643 00&rule=LARGE"]) {
    expect((await read(`/executions?${query}`)).items, query).toMatchObject([{ id: large.id }]);
  }
  expect((await read("/executions")).items.filter(({ damaged }) => damaged)).toEqual([]);
  expect((await read("/reports")).neededPerson).toMatchObject({ approved: 1, rejected: 1, cleared: 0, blocked: 0 });

  // One of these zones has another date than UTC, at any hour. The erased call moves with the others.
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const day = new Date(large.createdAt).toLocaleDateString("sv", { timeZone });
    expect((await read(`/reports?timeZone=${timeZone}`)).days).toEqual([{ day, courses: replies["/reports"].courses }]);
  }
  await paraaf.sql('DELETE FROM "Counter"');
  expect(await paraaf.cli(["audit", "rebuild"])).toMatchObject({ status: 0, stderr: "" });
  expect(await read("/reports")).toMatchObject(replies["/reports"]);
});

describe("the upgrade from 0.1.0 loses and doubles nothing", () => {
  const verify = (env: Environment) => runParaaf(["audit", "verify"], { env });

  async function expectUpgraded(env: Environment) {
    const { replies, admin } = await open("0.1.0", env);
    expect(bodyOf(await admin.get("/reports"))).toMatchObject(replies["/reports"]);
    expect(await runSql(env, `SELECT 1 FROM "LedgerEntry" WHERE "kind" = 'reports.carried'`)).toHaveLength(1);
    expect(await verify(env)).toMatchObject({ status: 0, stderr: "" });
  }

  test("when two processes start it at once", async () => {
    const env = await installOf("0.1.0");
    expect(await Promise.all([verify(env), verify(env)])).toMatchObject([{ status: 0 }, { status: 0 }]);
    await expectUpgraded(env);
  });

  // The trigger on the old counters moves with their table.
  test.skipIf(process.env.PARAAF_TEST_POSTGRESQL)("when it is cut short, halfway and at its last step", async () => {
    const env = await installOf("0.1.0");
    const cuts = { halfway: 'INSERT ON "ExecutionTag"', at_the_end: 'DELETE ON "Counter"' };
    for (const [name, step] of Object.entries(cuts))
      await runSql(env, `CREATE TRIGGER ${name} BEFORE ${step} BEGIN SELECT RAISE(ABORT, 'Cut short'); END`);
    for (const name of Object.keys(cuts)) {
      expect((await verify(env)).status, name).not.toBe(0);
      await runSql(env, `DROP TRIGGER ${name}`);
    }
    await expectUpgraded(env);
  });
});

test("rules for teams and secrets cover what release 0.1.0 stored", async () => {
  const { replies, paraaf, admin } = await open("0.1.0");
  const person = { email: "outsider@example.com", password: PASSWORD, role: "operator" };
  bodyOf(await admin.post("/people", person), 201);
  const outsider = await signIn(paraaf.origin, person.email);
  const rules = [
    { id: "money", tool: "pay_supplier", team: "treasury" },
    { id: "accounts", secret: "/account" },
  ];
  bodyOf(await admin.patch("/rules", { rules }));

  const others = replies["/executions"].items.filter(({ tool }) => tool !== "pay_supplier");
  expect(bodyOf(await outsider.get("/executions")).items.map(({ id }) => id)).toEqual(others.map(({ id }) => id));
  expect(JSON.stringify(replies)).toContain(SUPPLIER);
  for (const path of [...Object.keys(replies), "/ledger/export"])
    expect(JSON.stringify(bodyOf(await admin.get(path))), path).not.toContain(SUPPLIER);
  expect(bodyOf(await admin.get(`/executions?q=${SUPPLIER}`)).items).toEqual([]);
  expect(await paraaf.cli(["audit", "verify"])).toMatchObject({ status: 0 });
});
