import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compactVerify, createLocalJWKSet } from "jose";
import { expect, onTestFinished, test } from "vitest";
import { bodyOf, createCaller, signIn } from "../support/caller";
import { newDatabase } from "../support/database";
import { startEmptyParaaf } from "../support/paraaf";
import { runParaaf } from "../support/process";
import { payment } from "../support/shop";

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

test.each(versions)("the database of release %s opens whole, and work goes on in it", async (version) => {
  const { agentKey, receipt, replies } = JSON.parse(readFileSync(join(RELEASES, version, "expected.json"), "utf8"));
  const paraaf = await startEmptyParaaf({ env: await installOf(version) });
  onTestFinished(() => paraaf.stop());
  const admin = await signIn(paraaf.origin, "admin@example.com");
  const bot = createCaller(paraaf.origin, { authorization: `Bearer ${agentKey}` });

  // A later release may add fields, but none that was there may change or go.
  for (const [path, reply] of Object.entries(replies))
    expect(bodyOf(await admin.get(path)), path).toMatchObject(reply as object);
  await compactVerify(receipt, createLocalJWKSet(await (await fetch(`${paraaf.origin}/.well-known/jwks.json`)).json()));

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
