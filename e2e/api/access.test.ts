import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { routes } from "@/.generated/routes";
import { ParaafClient } from "@/lib/sdk/index";
import { bodyOf, createCaller, PASSWORD, postSignIn, signIn } from "../support/caller";
import { startEmptyParaaf, startParaaf, type Paraaf } from "../support/paraaf";
import { guessedPayment, payment, review, shopTools } from "../support/shop";
import { until } from "../support/until";

test("the first admin comes from the printed link, once, and there is no other way in", async () => {
  const paraaf = await startEmptyParaaf();
  onTestFinished(() => paraaf.stop());
  const person = { email: "first@example.com", password: PASSWORD };
  const token = paraaf.setupLink.split("#")[1];
  const signUp = await fetch(`${paraaf.origin}/api/auth/sign-up/email`, {
    method: "POST",
    body: JSON.stringify(person),
  });
  expect(signUp.status).toBe(404);
  bodyOf(await paraaf.nobody.post("/setup", { ...person, token: "guess" }), 403, "forbidden");
  bodyOf(await paraaf.nobody.post("/setup", { ...person, password: "short", token }), 422);
  expect(bodyOf(await paraaf.nobody.get("/setup")).needed).toBe(true);

  const racing = [person, { ...person, email: "second@example.com" }].map((each) =>
    paraaf.nobody.post("/setup", { ...each, token }),
  );
  expect((await Promise.all(racing)).map(({ status }) => status).sort()).toEqual([201, 409]);
  await paraaf.kill();
  await paraaf.start();
  expect(paraaf.output().stdout).not.toContain("/setup");
});

describe("with people and keys", () => {
  let paraaf: Paraaf<"bot" | "adminKey" | "auditorKey", "operator">;
  beforeAll(async () => {
    paraaf = await startParaaf({
      keys: { bot: "agent", adminKey: "admin", auditorKey: "auditor" },
      people: { operator: ["operator"] },
    });
    bodyOf(await paraaf.admin.put("/providers/shop/tools", { tools: shopTools }));
  });
  afterAll(() => paraaf.stop());

  test("only a handful of routes answer a stranger", async () => {
    const open = [];
    for (const [pattern, methods] of Object.entries(routes)) {
      for (const method of Object.keys(methods)) {
        const { status } = await fetch(`${paraaf.origin}${pattern.replaceAll(/\{\w+\}/g, "x")}`, { method });
        if (status !== 401) open.push(`${method} ${pattern.replace("/api/v1", "")}`);
      }
    }
    expect(open.sort()).toEqual(["GET /health", "GET /openapi.json", "GET /ready", "GET /setup", "POST /setup"]);
  });

  test("no key can approve, reject, or make a person who could", async () => {
    const execution = bodyOf(await paraaf.bot.post("/executions", payment({ tool: "pay_with_check" })), 201);
    for (const key of [paraaf.bot, paraaf.adminKey, paraaf.auditorKey]) {
      bodyOf(await review(key, execution, { approve: ["/amount"] }), 403, "forbidden");
      bodyOf(await key.post(`/executions/${execution.id}/reject`, { reason: "No" }), 403, "forbidden");
      bodyOf(
        await key.post("/people", { email: "puppet@example.com", password: PASSWORD, role: "operator" }),
        403,
        "forbidden",
      );
    }
  });

  test("an agent can neither read, claim nor cancel another's call", async () => {
    const { id } = bodyOf(await paraaf.bot.post("/executions", payment()), 201);
    const { key } = bodyOf(await paraaf.admin.post("/keys", { name: "other", role: "agent" }), 201);
    const other = createCaller(paraaf.origin, { authorization: `Bearer ${key}` });
    bodyOf(await other.get(`/executions/${id}`), 404);
    for (const action of ["claim", "cancel"]) bodyOf(await other.post(`/executions/${id}/${action}`), 404);
  });

  test("an admin key that is given to an agent by mistake only proposes", async () => {
    const client = new ParaafClient({ url: paraaf.origin, apiKey: paraaf.adminKey.key });
    const before = bodyOf(await paraaf.bot.get("/tools"));
    const reply = await client.proposeTools("shop", [{ name: "other", inputSchema: { type: "object" } }]);
    expect(reply).toMatchObject({ accepted: [], proposed: ["other"] });
    expect(bodyOf(await paraaf.bot.get("/tools"))).toEqual(before);
  });

  test("a session changes nothing from another origin, or with none", async () => {
    const { cookie } = paraaf.admin.credentials;
    for (const headers of [{ cookie }, { cookie, origin: "https://other.example" }, { cookie, origin: "null" }]) {
      bodyOf(await createCaller(paraaf.origin, headers).post("/keys", { name: "x", role: "admin" }), 403, "forbidden");
    }
  });

  test("revoking a key also stops its parked poll, and its request whose body is still to come", async () => {
    const { id, key } = bodyOf(await paraaf.admin.post("/keys", { name: "slow", role: "agent" }), 201);
    const headers = { authorization: `Bearer ${key}` };
    const caller = createCaller(paraaf.origin, headers);
    const held = bodyOf(await caller.post("/executions", guessedPayment()), 201);
    const slow = request(`${paraaf.origin}/api/v1/executions`, { method: "POST", headers });
    const answered = once(slow, "response");
    slow.write(" ");
    const poll = caller.get(`/executions/${held.id}?wait=55`);
    await until(async () => bodyOf(await paraaf.admin.get("/metrics")).includes("paraaf_parked_polls 1"));

    bodyOf(await paraaf.admin.delete(`/keys/${id}`));
    await sleep(1100);
    slow.end(JSON.stringify(payment()));
    bodyOf(await paraaf.admin.post(`/executions/${held.id}/reject`, { reason: "No" }));
    expect([(await answered)[0].resume().statusCode, (await poll).status]).toEqual([401, 401]);
  });

  test("a key is shown once, is stored as a hash, and stops when it is revoked", async () => {
    const { id, key } = bodyOf(await paraaf.admin.post("/keys", { name: "brief", role: "agent" }), 201);
    const caller = createCaller(paraaf.origin, { authorization: `Bearer ${key}` });
    expect(bodyOf(await caller.get("/me"))).toMatchObject({ type: "key", name: "brief", role: "agent" });
    const stored = [
      await paraaf.sql('SELECT * FROM "ApiKey"'),
      await paraaf.sql('SELECT * FROM "LedgerRecord"'),
      await paraaf.admin.get("/keys"),
    ];
    expect(JSON.stringify(stored)).not.toContain(key);
    bodyOf(await paraaf.operator.delete(`/keys/${id}`), 403);
    bodyOf(await paraaf.admin.delete(`/keys/${id}`));
    bodyOf(await caller.get("/me"), 401, "unauthenticated");
  });

  test("a change of role or groups holds at once, and so does disabling", async () => {
    const details = { email: "Changing@Example.com", password: PASSWORD, role: "operator", groups: ["finance"] };
    const { id } = bodyOf(await paraaf.admin.post("/people", details), 201);
    bodyOf(await paraaf.admin.post("/people", details), 409, "conflict");
    const person = await signIn(paraaf.origin, "changing@example.com");
    bodyOf(await paraaf.admin.patch(`/people/${id}`, { role: "auditor", groups: ["risk"] }));
    expect(bodyOf(await person.get("/me"))).toMatchObject({ role: "auditor", groups: ["risk"] });
    expect(bodyOf(await person.get("/groups")).items).toEqual([{ name: "risk", members: ["changing@example.com"] }]);
    bodyOf(await paraaf.admin.patch(`/people/${id}`, { disabled: true }));
    bodyOf(await person.get("/me"), 401);
    expect((await postSignIn(paraaf.origin, "changing@example.com")).status).toBe(403);
  });

  test("the last admin stays an admin", async () => {
    const { id } = bodyOf(await paraaf.admin.get("/me"));
    for (const change of [{ role: "operator" }, { disabled: true }])
      bodyOf(await paraaf.admin.patch(`/people/${id}`, change), 409, "conflict");
    expect(bodyOf(await paraaf.admin.get("/me")).role).toBe("admin");
  });

  test("signing out ends the session", async () => {
    const person = await signIn(paraaf.origin, "operator@example.com");
    expect(
      (await fetch(`${paraaf.origin}/api/auth/sign-out`, { method: "POST", headers: person.credentials })).status,
    ).toBe(200);
    bodyOf(await person.get("/me"), 401);
  });

  test("the command line adds people and keys while the server runs, and names what is wrong", async () => {
    const add = ["users", "add", "--email", "typed@example.com", "--role", "operator", "--group", "a", "--group", "b"];
    expect(await paraaf.cli(add, "short\n")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("at least 12 characters"),
    });
    expect(await paraaf.cli(add, `${PASSWORD}\r\n`)).toMatchObject({ status: 0 });
    expect(bodyOf(await (await signIn(paraaf.origin, "typed@example.com")).get("/me")).groups).toEqual(["a", "b"]);
    const { stdout } = await paraaf.cli(["keys", "create", "--role", "agent", "--name", "typed"]);
    expect(stdout).toMatch(/^prf_\w+\n$/);
    bodyOf(await createCaller(paraaf.origin, { authorization: `Bearer ${stdout.trim()}` }).get("/me"));
  });
});

test("sign-in attempts and a key's requests are limited", async () => {
  const paraaf = await startParaaf({
    keys: { bot: "agent" },
    people: { operator: ["operator"] },
    env: { PARAAF_RATE_LIMIT: "1" },
  });
  onTestFinished(() => paraaf.stop());
  const attempts = await Promise.all(
    Array.from({ length: 12 }, () => postSignIn(paraaf.origin, "operator@example.com", "a wrong password")),
  );
  expect(attempts.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect((await postSignIn(paraaf.origin, "operator@example.com")).status).toBe(429);
  expect((await postSignIn(paraaf.origin, "admin@example.com")).status).toBe(200);

  const replies = await Promise.all(Array.from({ length: 40 }, () => paraaf.bot.get("/me")));
  const refused = replies.find(({ status }) => status === 429)!;
  bodyOf(refused, 429, "rate_limited");
  expect(refused.headers.get("retry-after")).toBe("1");
});
