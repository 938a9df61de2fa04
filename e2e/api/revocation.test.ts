import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeProtectedHeader } from "jose";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { verifyReceipt } from "@/lib/sdk/verify-receipt";
import { bodyOf } from "../support/caller";
import { newDatabase } from "../support/database";
import { startInstance, startShop, type Shop } from "../support/instances";
import { runParaaf } from "../support/process";
import { payment } from "../support/shop";

// One story: a backup is made, and then the signing key and the agent's key leak.
let shop: Shop;
let leaked: string;
const file = (name: string) => join(shop.dataDir, name);
const published = async (origin: string) => (await fetch(`${origin}/.well-known/jwks.json`)).json();
const kids = (keys: { kid: string }[]) => keys.map(({ kid }) => kid);

beforeAll(async () => {
  shop = await startShop();
  expect(await shop.cli(["backup", file("backup")])).toMatchObject({ status: 0 });
});
afterAll(() => shop.stop());

async function claim() {
  const { id } = bodyOf(await shop.bot.post("/executions", payment()), 201);
  return bodyOf(await shop.bot.post(`/executions/${id}/claim`));
}

test("what a revoked key signed stops verifying with no restart, and the ledger goes on", async () => {
  const before = await claim();
  leaked = decodeProtectedHeader(before.receipt).kid!;
  writeFileSync(file("checkpoint.json"), JSON.stringify(bodyOf(await shop.admin.get("/ledger/checkpoint"))));
  await shop.cli(["audit", "export", file("old.jsonl")]);
  expect(await shop.cli(["revoke-signing-key", "typo"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(leaked),
  });
  expect(await shop.cli(["revoke-signing-key", leaked, leaked])).toMatchObject({ status: 0 });
  expect(await shop.sql(`SELECT subject FROM "LedgerEntry" WHERE kind = 'signing-key.revoked'`)).toEqual([
    { subject: leaked },
  ]);
  await shop.cli(["rotate-signing-key"]);

  const after = await claim();
  const keys = await published(shop.origin);
  expect(kids(keys.revoked)).toEqual([leaked]);
  expect(keys.revoked[0]).not.toHaveProperty("d");
  await expect(verifyReceipt(before.receipt, { ...before, keys })).rejects.toMatchObject({ code: "invalid" });
  await verifyReceipt(after.receipt, { ...after, keys });

  writeFileSync(file("jwks.json"), JSON.stringify(keys));
  expect(await shop.cli(["audit", "verify", file("old.jsonl"), "--jwks", file("jwks.json")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not signed by any of the given keys"),
  });
  await shop.cli(["audit", "export", file("new.jsonl")]);
  for (const bundle of [[], [file("new.jsonl"), "--jwks", file("jwks.json")]]) {
    expect(await shop.cli(["audit", "verify", ...bundle, "--since", file("checkpoint.json")])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("The checkpoint's key was revoked"),
    });
  }
}, 120_000);

test("a restore names the API keys that work again, and keeps a revoked signing key revoked", async () => {
  const [{ id }] = bodyOf(await shop.admin.get("/keys")).items;
  expect(await shop.cli(["keys", "revoke", id])).toMatchObject({ status: 0 });
  bodyOf(await shop.bot.get("/tools"), 401);
  mkdirSync(file("restored"));
  copyFileSync(file("keys.json"), file("restored/keys.json"));

  const env = { PARAAF_DATA_DIR: file("restored"), ...(await newDatabase()) };
  const { stdout, status } = await runParaaf(["restore", file("backup")], { env });
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`API keys work again.*\\n +${id} .* bot \\(agent\\)[^]*admin@example.com`));
  const restored = await startInstance(shop, env);
  onTestFinished(() => restored.stop());
  bodyOf(await restored.bot.post("/executions", payment()), 201);
  expect(kids((await published(restored.origin)).keys)).not.toContain(leaked);
  expect(await runParaaf(["audit", "verify"], { env })).toMatchObject({ status: 0 });
}, 120_000);

test("a restore revokes every API key if asked, and says that the key file is the old one", async () => {
  const env = { PARAAF_DATA_DIR: file("bare"), ...(await newDatabase()) };
  const { stdout } = await runParaaf(["restore", file("backup"), "--revoke-keys"], { env });
  expect(stdout).toMatch(/API keys are now revoked[^]*If a signing key was revoked since/);
  expect(readFileSync(file("bare/keys.json"), "utf8")).toBe(readFileSync(file("backup/keys.json"), "utf8"));
  expect((await runParaaf(["keys", "list"], { env })).stdout).toContain("bot (agent, revoked)");
}, 120_000);
