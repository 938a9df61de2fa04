import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { createLocalJWKSet, decodeProtectedHeader, jwtVerify } from "jose";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bodyOf } from "../support/caller";
import { startShop, untilParked, type Shop } from "../support/instances";
import { guessedPayment, payment, user } from "../support/shop";
import { until } from "../support/until";

let shop: Shop;
beforeAll(async () => {
  shop = await startShop({ PARAAF_LOG_LEVEL: "debug" });
});
afterAll(() => shop.stop());

const submit = async (body: unknown, headers?: Record<string, string>) =>
  bodyOf(await shop.bot.post("/executions", body, headers), 201);

test.each([
  ["a declared size", { "content-length": `${2 ** 30}` }, "{", "too_large"],
  ["a size that was not declared", {}, `{"tool": "${"x".repeat(8 * 2 ** 20)}`, "too_large"],
  ["the depth", {}, `{"state": ${"[".repeat(64)}`, "limit_exceeded"],
  ["the number of messages", {}, `{"messages": [${"{},".repeat(10_000)}`, "limit_exceeded"],
  ["the number of slots", {}, `{"arguments": {"ids": [${"1,".repeat(2000)}`, "limit_exceeded"],
])("a body that passes the limit on %s is refused before it ends", async (_name, headers, start, code) => {
  const unfinished = request(`${shop.origin}/api/v1/executions`, {
    method: "POST",
    headers: { ...shop.bot.credentials, ...headers },
  });
  unfinished.on("error", () => undefined).write(start);
  const [reply] = await once(unfinished, "response");
  expect(await json(reply)).toMatchObject({ code });
  unfinished.destroy();
});

test("the log is JSON with request ids, and holds no value of an argument, message or query", async () => {
  const secret = "Zq7-confidential";
  await submit(payment({ arguments: { memo: secret }, messages: [user(secret)], user: secret }), {
    "x-request-id": "from-proxy.1",
  });
  await shop.bot.post("/executions", `{"tool": "${secret}`);
  await shop.bot.get(`/${secret}`);
  const searched = await shop.bot.get(`/executions?q=${secret}`, { "x-request-id": `<${secret}>` });
  await until(() => shop.output().stderr.includes(searched.headers.get("x-request-id")!));

  const lines = shop
    .output()
    .stderr.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.find(({ requestId }) => requestId === "from-proxy.1")).toMatchObject({
    level: "info",
    route: "/api/v1/executions",
    status: 201,
  });
  expect(shop.output().stderr).not.toContain(secret);
});

test("metrics are behind a key, and count requests by their declared route", async () => {
  bodyOf(await shop.nobody.get("/metrics"), 401);
  bodyOf(await shop.bot.get("/metrics"), 403);
  const { id } = await submit(guessedPayment());
  await shop.bot.get(`/executions/${id}/messages`);
  const metrics = bodyOf(await shop.admin.get("/metrics"));
  expect(metrics).toContain('_count{method="GET",route="/api/v1/executions/{id}/messages",status="200"} 1\n');
  expect(metrics).toContain(`paraaf_executions_pending ${bodyOf(await shop.admin.get("/queue")).counts.all}\n`);
});

test("an instance that cannot trust the ledger's head is healthy, but not ready", async () => {
  bodyOf(await shop.nobody.get("/ready"));
  await shop.sql('UPDATE "LedgerHead" SET "seq" = "seq" + 1');
  bodyOf(await shop.nobody.get("/ready"), 503, "ledger_broken");
  bodyOf(await shop.nobody.get("/health"));
  await shop.sql('UPDATE "LedgerHead" SET "seq" = "seq" - 1');
});

test("after a rotation the new key signs with no restart, and old receipts and checkpoints still verify", async () => {
  const receipt = async () => bodyOf(await shop.bot.post(`/executions/${(await submit(payment())).id}/claim`)).receipt;
  const before = await receipt();
  const [{ signature: checkpoint }] = await shop.sql('SELECT "signature" FROM "LedgerHead"');
  const { stdout } = await shop.cli(["rotate-signing-key"]);
  const after = await receipt();
  expect(stdout).toContain(decodeProtectedHeader(after).kid);
  expect(decodeProtectedHeader(after).kid).not.toBe(decodeProtectedHeader(before).kid);

  const published = await (await fetch(`${shop.origin}/.well-known/jwks.json`)).json();
  expect(published.keys.filter((key) => "d" in key)).toEqual([]);
  for (const token of [before, checkpoint, after]) await jwtVerify(token, createLocalJWKSet(published));
  expect(await shop.cli(["audit", "verify"])).toMatchObject({ status: 0 });
});

test("a port that is in use is named", async () => {
  expect(await shop.cli(["serve"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${shop.env.PORT}`),
  });
});

test("on SIGTERM parked polls get their reply, and the server ends by itself", async () => {
  const { id } = await submit(guessedPayment());
  const polls = Array.from({ length: 25 }, () => shop.bot.get(`/executions/${id}?wait=55`));
  await untilParked(shop.admin, 25);
  expect(await shop.kill("SIGTERM")).toBe(0);
  for (const reply of await Promise.all(polls)) expect(bodyOf(reply).status).toBe("pending");
});
