import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bodyOf } from "../support/caller";
import { faultOf, runToTheEnd, verifyBundle } from "../support/ledger";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { assistant, guessedPayment, payment, review, shopTools, user } from "../support/shop";

let paraaf: Paraaf<"bot" | "other", "olga">;

const submit = async (submission: object, key?: string, status = 201) =>
  bodyOf(await paraaf.bot.post("/executions", submission, key ? { "idempotency-key": key } : {}), status);
const read = async (id: string) => bodyOf(await paraaf.admin.get(`/executions/${id}`));
const erase = (...options: string[]) => paraaf.cli(["audit", "erase", ...options, "--yes"]);

/** Every row of every table and, for SQLite, the bytes of its files. */
async function wholeDatabase() {
  const listTables = paraaf.env.DATABASE_URL
    ? "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
    : "SELECT name FROM sqlite_master WHERE type = 'table'";
  const files = ["paraaf.db", "paraaf.db-wal"].map((name) => join(paraaf.dataDir, name)).filter(existsSync);
  const parts = files.map((path) => readFileSync(path, "latin1"));
  for (const { name } of await paraaf.sql(listTables))
    parts.push(JSON.stringify(await paraaf.sql(`SELECT * FROM "${name}"`)));
  return parts.join("\n");
}

async function foundInDatabase(texts: string[]) {
  const database = await wholeDatabase();
  return texts.filter((text) => database.includes(text));
}

async function expectToVerify() {
  expect(await faultOf(paraaf)).toBeNull();
  const { status, stdout } = await verifyBundle(paraaf, bodyOf(await paraaf.admin.get("/ledger/export")));
  expect([status, stdout]).toEqual([0, expect.stringMatching(/records erased/)]);
}

beforeAll(async () => {
  paraaf = await startParaaf({ keys: { bot: "agent", other: "agent" }, people: { olga: ["operator"] } });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", shopTools));
});
afterAll(() => paraaf.stop());

test("erasing a user leaves nothing of theirs anywhere, and a ledger that verifies", async () => {
  const { admin, bot, olga } = paraaf;
  const who = { user: "zelda-quist", conversation: "talk-of-zq" };
  const traces = [
    who.user,
    who.conversation,
    "NL77ZQAA0000000077",
    "her-cost-centre",
    "her-old-centre",
    "her-secret-wish",
    "her-state",
    "her-result",
    "her-reason",
    "her-key",
  ];
  for (const value of ["her-old-centre", "her-cost-centre"]) {
    bodyOf(await admin.post("/presets", { tool: "pay_supplier", slot: "/ledger", value, user: who.user }), 201);
  }
  const call = guessedPayment({ ...who, state: { note: "her-state" } });
  call.messages.unshift(user("her-secret-wish ".repeat(1000)));
  const ran = await submit(call, "her-key");
  bodyOf(await review(olga, ran, { answer: { "/account": "NL77ZQAA0000000077" } }));
  await runToTheEnd(bot, ran.id, "her-result");
  const rejected = await submit(payment({ ...who, amount: 1 }));
  bodyOf(await olga.post(`/executions/${rejected.id}/reject`, { reason: "her-reason" }));
  const cleared = await submit(payment({ ...who, amount: 2 }), "her-key-2");
  const pending = await submit(guessedPayment({ user: who.user }));
  const shadow = await submit(payment({ ...who, shadow: true }));
  const running = await submit(payment({ ...who, amount: 3 }));
  bodyOf(await bot.post(`/executions/${running.id}/claim`));
  const bystander = await submit(payment({ user: "piet", conversation: "talk-of-piet" }));
  const tags = (
    await paraaf.sql(
      `SELECT "tag" FROM "ExecutionTag" EXCEPT SELECT "tag" FROM "ExecutionTag" WHERE "executionSeq" = (SELECT MAX("seq") FROM "Execution")`,
    )
  ).map(({ tag }) => tag);
  const salts = (await paraaf.sql(`SELECT "salt" FROM "LedgerRecord" WHERE "content" LIKE '%${who.user}%'`)).map(
    ({ salt }) => salt,
  );
  traces.push(...tags, ...salts);

  const unconfirmed = await paraaf.cli(["audit", "erase", "--user", who.user]);
  expect(unconfirmed).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/would erase 6 executions \(2 still open.* 2 presets/),
  });
  expect(await foundInDatabase(traces)).toEqual(traces);

  expect(await erase("--user", who.user)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Erased 6 executions \(2 still open.* 2 presets/),
  });
  bodyOf(await bot.post(`/executions/${running.id}/outcome`, { status: "succeeded", result: "her-result" }));
  expect(await foundInDatabase(traces)).toEqual([]);
  await expectToVerify();

  const erased = await Promise.all([ran, rejected, cleared, pending, shadow, running].map(({ id }) => read(id)));
  expect(erased.map(({ status }) => status)).toEqual([
    "succeeded",
    "rejected",
    "cancelled",
    "cancelled",
    "cleared",
    "succeeded",
  ]);
  for (const execution of erased) {
    expect(execution).toMatchObject({ erased: true, user: null, conversation: null, arguments: {}, slots: [] });
    bodyOf(await bot.post(`/executions/${execution.id}/claim`), 410, "erased");
    expect(bodyOf(await admin.get(`/executions/${execution.id}/history`))).toMatchObject({
      judgements: [],
      approvals: [],
    });
  }
  expect(await read(bystander.id)).toEqual(bystander);

  expect(await submit(call, "her-key", 200)).toMatchObject({ id: ran.id, status: "succeeded", erased: true });
  expect((await submit(payment({ ...who, amount: 9 }), "her-key", 409)).code).toBe("idempotency_conflict");

  const later = await submit(
    payment({ ...who, amount: 4, messages: [...call.messages, ...payment({ amount: 4 }).messages] }),
  );
  await runToTheEnd(bot, later.id);
  expect(await faultOf(paraaf)).toBeNull();
});

test("erasing one agent's conversation leaves another's of the same name", async () => {
  const call = (word: string) =>
    payment({ conversation: "shared-name", messages: [user(word), ...payment().messages] });
  const mine = await submit(call("word-of-bot"));
  const theirs = bodyOf(await paraaf.other.post("/executions", call("word-of-other")), 201);
  expect((await erase("--conversation", "shared-name", "--agent", "bot")).stdout).toContain("Erased 1 execution ");
  expect(await foundInDatabase(["word-of-bot", "word-of-other"])).toEqual(["word-of-other"]);
  expect([(await read(mine.id)).erased, (await read(theirs.id)).erased]).toEqual([true, undefined]);
});

test("a preset goes with the conversation that it quotes, and a call that rested on it is held", async () => {
  const quote = "Remember that account for word-of-consent";
  const messages = [...payment().messages, user(`${quote}.`)];
  const { id } = await submit(payment({ user: "saver", conversation: "consenting", messages }));
  bodyOf(await paraaf.bot.post("/presets", { execution: id, slot: "/account", consent: { message: 1, quote } }), 201);
  const resting = await submit(guessedPayment({ user: "saver", arguments: { amount: 80 } }));
  expect(resting.status).toBe("cleared");

  expect((await erase("--conversation", "consenting")).stdout).toContain("and 1 preset.");
  expect(await foundInDatabase(["word-of-consent"])).toEqual([]);
  expect((await read(resting.id)).unknowns).toEqual(["/account"]);
  expect(await faultOf(paraaf)).toBeNull();
});

test("messages stay for as long as a surviving execution was judged on them", async () => {
  const opening = [user("word-of-opening"), ...payment().messages];
  await submit(payment({ conversation: "group", user: "early", messages: opening }));
  const middle = [...opening, assistant("Done."), ...payment({ amount: 5 }).messages];
  const survivor = await submit(payment({ conversation: "group", user: "stays", amount: 5, messages: middle }));
  await submit(
    payment({ conversation: "group", user: "early", amount: 6, messages: [...middle, user("word-of-ending")] }),
  );

  await erase("--user", "early");
  expect(await foundInDatabase(["word-of-opening", "word-of-ending"])).toEqual(["word-of-opening"]);
  await runToTheEnd(paraaf.bot, survivor.id);
  await erase("--conversation", "group");
  expect(await foundInDatabase(["word-of-opening"])).toEqual([]);
  expect(await faultOf(paraaf)).toBeNull();
});

test("an execution that does not match the ledger is left as evidence", async () => {
  const { id } = await submit(guessedPayment({ user: "edited" }));
  await paraaf.sql(`UPDATE "Execution" SET "status" = 'cleared' WHERE "id" = '${id}'`);
  expect(await erase("--user", "edited")).toMatchObject({ status: 1, stderr: expect.stringContaining(id) });
  expect(await faultOf(paraaf)).toContain(id);
  await paraaf.sql(`UPDATE "Execution" SET "status" = 'pending' WHERE "id" = '${id}'`);
});

test("erasing by age takes what is old enough, and no preset that is in force", async () => {
  bodyOf(await paraaf.admin.post("/presets", { tool: "pay_with_check", slot: "/ledger", value: "in-force" }), 201);
  await Promise.all(Array.from({ length: 30 }, (_, index) => submit(payment({ amount: index + 1 }))));
  expect((await erase("--older-than", "1d")).stdout).toBe("Erased 0 executions and 0 presets.\n");
  expect((await erase("--older-than", "0s")).status).toBe(0);
  expect(await foundInDatabase(["Transfer", "in-force"])).toEqual(["in-force"]);
  await expectToVerify();
});

test.each([
  [[], "Say what to erase"],
  [["--older-than", "90"], "such as 90d"],
  [["--user", "a", "--older-than", "1d"], "cannot be used with"],
])("erase %j is refused", async (options, message) => {
  expect(await erase(...options)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
