import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { routes } from "@/.generated/routes";
import { problemSchema } from "@/lib/contract/errors";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { guessedPayment, payment, shopTools, slotOf, user } from "../support/shop";

let paraaf: Paraaf<"bot">;
beforeAll(async () => {
  paraaf = await startParaaf({ keys: { bot: "agent" } });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", { tools: shopTools }));
});
afterAll(() => paraaf.stop());

const post = (body: unknown) => paraaf.bot.post("/executions", body);
const withArguments = (text: string) => `{"tool": "pay_supplier", "arguments": ${text}}`;

test.each([
  ["half a body", '{"tool": ', 400, "invalid_json", undefined],
  ["no body", "", 400, "invalid_json", undefined],
  ["an array", "[]", 422, "invalid_request", ""],
  ["arguments as text", withArguments('"{}"'), 422, "invalid_request", "/arguments"],
  ["a 19-digit number", withArguments('{"ids": [1234567890123456789]}'), 422, "unsafe_number", "/arguments/ids/0"],
  ["a key twice", withArguments('{"amount": 1, "amount": 1}'), 422, "duplicate_key", "/arguments/amount"],
  ["a lone surrogate", withArguments('{"memo": "\\ud800"}'), 422, "lone_surrogate", "/arguments/memo"],
  ["a misspelt key", payment({ converstion: "x" }), 422, "invalid_request", "/converstion"],
  ["a NUL in a name", payment({ user: "a\0b" }), 422, "invalid_request", "/user"],
  ["an unknown time zone", payment({ timeZone: "Mars/Olympus" }), 422, "invalid_request", "/timeZone"],
  ["an impossible locale", payment({ locale: "not a locale" }), 422, "invalid_request", "/locale"],
  ["too many values", payment({ arguments: { ids: Array(2001).fill(1) } }), 422, "limit_exceeded", "/arguments"],
  ["too many messages", payment({ messages: Array(10_001).fill(user("x")) }), 422, "limit_exceeded", "/messages"],
])("%s is named, and nothing is stored", async (_name, body, status, code, pointer) => {
  const before = await paraaf.sql('SELECT "seq" FROM "LedgerHead"');
  const reply = await post(body);
  expect(reply.headers.get("content-type")).toBe("application/problem+json");
  expect(problemSchema.parse(bodyOf(reply, status, code)).errors?.[0]?.pointer).toBe(pointer);
  expect(await paraaf.sql('SELECT "seq" FROM "LedgerHead"')).toEqual(before);
});

test("a 19-digit id is exact as a string", async () => {
  const memo = "1234567890123456789";
  const call = payment({
    arguments: { ...payment().arguments, memo },
    messages: [...payment().messages, user(`The memo is ${memo}.`)],
  });
  const { id } = bodyOf(await post(call), 201);
  expect(bodyOf(await paraaf.bot.post(`/executions/${id}/claim`)).arguments.memo).toBe(memo);
});

test("awkward keys and characters come back as they were sent, through an answer too", async () => {
  const execution = bodyOf(await post(withArguments('{"__proto__": {"x": 1}, "a/\\u0000~": "\\u0000"}')), 201);
  expect(slotOf(execution, "/__proto__/x").draft).toBe(1);
  const answers = [{ slot: "/a~1\0~0", value: "b\0" }];
  bodyOf(await paraaf.admin.post(`/executions/${execution.id}/reviews`, { judgement: 1, answers, comment: "\0" }));
  expect(bodyOf(await paraaf.bot.get(`/executions/${execution.id}/history`)).approvals).toMatchObject(answers);
});

test("bytes that are not UTF-8 are refused, and a byte order mark is not", async () => {
  const send = (body: Buffer) =>
    fetch(`${paraaf.origin}/api/v1/executions`, { method: "POST", headers: paraaf.bot.credentials, body });
  expect(await (await send(Buffer.from(withArguments('{"memo": "café"}'), "latin1"))).json()).toMatchObject({
    status: 400,
  });
  expect((await send(Buffer.from(`\ufeff${JSON.stringify(payment())}`))).status).toBe(201);
});

test("a wrong path or method gets a problem too", async () => {
  for (const path of ["/nothing", "/executions/exe_none", "/executions/%00", "/executions/%E0%A4%A"]) {
    bodyOf(await paraaf.bot.get(path), 404, "not_found");
  }
  const reply = await paraaf.bot.delete("/executions");
  bodyOf(reply, 405, "method_not_allowed");
  expect(reply.headers.get("allow")).toBe("GET, POST");
});

test("a tool that is not valid is named, keeps its old definition, and does not stop the rest", async () => {
  const tool = (name: string, inputSchema: unknown) => ({ name, inputSchema });
  const save = async (...tools: unknown[]) => bodyOf(await paraaf.admin.put("/providers/mixed/tools", { tools }));
  await save(tool("one", { type: "object" }));
  const remote = { type: "object", properties: { a: { $ref: `${paraaf.origin}/api/v1/health` } } };
  expect(await save(tool("one", remote), tool("two", { type: "object" }))).toMatchObject({
    accepted: ["two"],
    invalid: [{ name: "one" }],
  });
  const inForce = bodyOf(await paraaf.bot.get("/tools")).items.filter(({ provider }) => provider === "mixed");
  expect(inForce).toMatchObject([{ name: "one", version: 1 }, { name: "two" }]);
  bodyOf(await paraaf.admin.put("/providers/mixed/tools", { tool: [] }), 422, "invalid_request");
});

test("no mangled submission, revision or review gives a 500", async () => {
  const anything = fc.oneof(
    fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }),
    fc.constantFrom({ role: "user" }, [{ role: "tool" }], [{}]),
  );
  const mangled = (keys: string[]) => fc.dictionary(fc.constantFrom(...keys), anything, { maxKeys: 2 });
  const slot = fc.constantFrom(
    "/account",
    "/amount",
    "/memo",
    "/account/0",
    "",
    "intent:timing",
    "intent:tool",
    "confirm:x",
  );
  await fc.assert(
    fc.asyncProperty(
      mangled(["arguments", "messages", "intent", "citations", "state", "user", "conversation", "locale"]),
      mangled(["arguments", "messages", "intent", "citations"]),
      fc.record({ slot, value: anything }),
      async (submission, revision, answer) => {
        const { id } = bodyOf(await post(guessedPayment()), 201);
        const replies = [
          await post(guessedPayment(submission)),
          await paraaf.admin.post(`/executions/${id}/reviews`, { judgement: 1, answers: [answer] }),
          await paraaf.bot.post(`/executions/${id}/revisions`, revision),
        ];
        expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
      },
    ),
    { seed: 20_270_101, numRuns: 80 },
  );
});

test("no route gives a 500 for nonsense in its path, query or body", async () => {
  for (const [pattern, methods] of Object.entries(routes)) {
    const path = `${pattern.replace("/api/v1", "").replaceAll(/\{\w+\}/g, "99999999999")}?version=99999999999&limit=1e99&cursor=-1`;
    for (const method of Object.keys(methods)) {
      for (const { credentials } of [paraaf.admin, paraaf.bot]) {
        const reply = await fetch(`${paraaf.origin}/api/v1${path}`, {
          method,
          headers: credentials,
          body: method === "GET" ? null : "null",
        });
        expect(reply.status, `${method} ${pattern}: ${await reply.text()}`).toBeLessThan(500);
      }
    }
  }
});
