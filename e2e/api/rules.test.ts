import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { STARTERS, withRules } from "@/components/rules/starters";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { guessedPayment, payment, review, shopTools, SUPPLIER } from "../support/shop";

let app: Paraaf<"bot", "olga" | "audrey">;
let fresh;
beforeAll(async () => {
  app = await startParaaf({ keys: { bot: "agent" }, people: { olga: ["operator"], audrey: ["auditor"] } });
  bodyOf(await app.admin.put("/providers/shop/tools", shopTools));
  fresh = bodyOf(await app.olga.get("/rules"));
});
afterAll(() => app?.stop());

const save = async (...rules) => bodyOf(await app.admin.put("/rules", { rules }));
const submit = async (body) => bodyOf(await app.bot.post("/executions", body), 201);
const read = async ({ id }) => bodyOf(await app.bot.get(`/executions/${id}`));
const inForce = async () => bodyOf(await app.audrey.get("/rules"));
const large = { id: "large", tool: "pay_*", when: "args.amount > 1000", confirm: "call" };
const freeze = { id: "freeze", tool: "pay_*", deny: "Payments are frozen" };

beforeEach(() => save());

describe("saving", () => {
  test("an install starts at version 0, with no rules", async () => {
    expect(fresh).toEqual({ version: 0, source: "rules: []\n", savedAt: null, savedBy: null });
    expect(bodyOf(await app.olga.get("/rules?version=0"))).toEqual(fresh);
    bodyOf(await app.olga.get("/rules?version=9999"), 404);
    for (const query of ["version=-1", "version=x", "version=1e30", "verison=1"]) {
      bodyOf(await app.olga.get(`/rules?${query}`), 422);
    }
  });

  test.each(["application/yaml", "application/json", "application/x-www-form-urlencoded"])(
    "the text is kept as it was written, when sent as %s",
    async (type) => {
      const source = "# Eén regel\r\nrules:\r\n  - { id: short, expires: 4h }\r\n";
      const saved = bodyOf(await app.admin.put("/rules", source, { "content-type": type }));
      expect(saved).toMatchObject({ source, savedBy: "admin@example.com" });
      await save();
      expect(bodyOf(await app.olga.get(`/rules?version=${saved.version}`))).toEqual(saved);
    },
  );

  test.each([
    ["rules:\n  - { id: a, pass: true }\n  - { id: b, confrim: call }\n", 3],
    ["rules: []\n# \0\n", 2],
    ['{"rules": [', 1],
    ["", 1],
  ])("%j is refused by its line, and changes nothing", async (source, line) => {
    const before = await inForce();
    const problem = bodyOf(await app.admin.put("/rules", source), 422, "invalid_rules");
    expect(problem.detail).toContain(`Line ${line}:`);
    expect(problem.errors[0].line).toBe(line);
    expect(await inForce()).toEqual(before);
  });

  test("of two saves from the same version, one wins and the other is told", async () => {
    const { version } = await inForce();
    const put = (rule) => app.admin.put(`/rules?base=${version}`, { rules: [rule] });
    const [won, lost] = (await Promise.all([put(large), put(freeze)])).sort((a, b) => a.status - b.status);
    expect(bodyOf(lost, 409, "stale").detail).toContain(`Version ${version + 1}, by admin@example.com`);
    expect(await inForce()).toEqual(bodyOf(won));
  });

  test("only an admin saves or tries, and no agent reads", async () => {
    for (const who of [app.bot, app.olga, app.audrey]) {
      bodyOf(await who.put("/rules", { rules: [] }), 403);
      bodyOf(await who.post("/rules/trial", { rules: [] }), 403);
    }
    for (const [who, status] of [
      [app.bot, 403],
      [app.nobody, 401],
    ] as const) {
      bodyOf(await who.get("/rules"), status);
      bodyOf(await who.get("/rules/versions"), status);
      bodyOf(await who.post("/rules/check", { rules: [] }), status);
    }
  });

  test("the rules outlive a kill, and the ledger still verifies", async () => {
    await save(freeze);
    await app.kill();
    await app.start();
    expect((await submit(payment())).status).toBe("blocked");
    expect(await app.cli(["audit", "verify"])).toMatchObject({ stderr: "", status: 0 });
  });

  test("a stored document that no longer parses clears nothing, and a save mends it", async () => {
    const { version } = await save(freeze);
    await app.kill();
    await app.sql(`UPDATE "RulesVersion" SET source = 'rules: [' WHERE version = ${version}`);
    await app.start();
    expect(bodyOf(await app.bot.post("/executions", payment()), 503).detail).toContain(`Version ${version}`);
    await save();
    expect((await submit(payment())).status).toBe("cleared");
  });
});

describe("in force at once", () => {
  test("a cleared call is held by a new rule, and released when it goes", async () => {
    const execution = await submit(payment({ amount: 4000 }));
    await save(large);
    expect((await read(execution)).unconfirmed).toEqual(["confirm:large"]);
    await save();
    expect((await read(execution)).status).toBe("cleared");
  });

  test("a person's answer does not escape the rules", async () => {
    await save(large, { id: "cap", tool: "pay_*", when: "args.amount > 9000", deny: "Too much" });
    const execution = await submit(payment({ arguments: { account: SUPPLIER, amount: 17 } }));
    bodyOf(await review(app.olga, execution, { answer: { "/amount": 9500 } }), 422);
    const answered = bodyOf(await review(app.olga, execution, { answer: { "/amount": 5000 } }));
    expect(answered).toMatchObject({ status: "pending", unconfirmed: ["confirm:large"] });
    bodyOf(await app.bot.post(`/executions/${execution.id}/claim`), 409, "not_cleared");
  });

  test("a blocked call never reaches the queue, and one that becomes blocked leaves it", async () => {
    const queue = async () => JSON.stringify(bodyOf(await app.olga.get("/queue")));
    const waiting = await submit(guessedPayment());
    expect(await queue()).toContain(waiting.id);
    await save(freeze);
    const refused = await submit(guessedPayment());
    expect(refused).toMatchObject({ status: "blocked", questions: [] });
    for (const execution of [await read(waiting), refused]) {
      expect(await queue()).not.toContain(execution.id);
      bodyOf(await review(app.olga, execution, { answer: { "/account": SUPPLIER } }), 409, "not_pending");
    }
  });
});

test("versions name their author and what changed, a page at a time", async () => {
  const first = await save(large, { id: "short", expires: "9h" });
  await save({ ...large, approvals: 2 }, { id: "reads", tool: "find_*", pass: true });
  bodyOf(await app.admin.put("/rules", first.source));
  const { items } = bodyOf(await app.audrey.get("/rules/versions"));
  expect(items.slice(0, 2)).toMatchObject([
    { version: first.version + 2, sameAs: first.version, savedBy: "admin@example.com" },
    { added: ["reads"], changed: ["large"], removed: ["short"], sameAs: null },
  ]);

  while ((await inForce()).version <= 21) await save();
  const versions: number[] = [];
  for (let cursor = ""; cursor !== null;) {
    const page = bodyOf(await app.audrey.get(`/rules/versions?cursor=${cursor}`));
    versions.push(...page.items.map(({ version }) => version));
    cursor = page.nextCursor;
  }
  const { version: newest } = await inForce();
  expect(versions).toEqual(Array.from({ length: newest }, (_, index) => newest - index));
});

describe("checking", () => {
  const check = async (source) => bodyOf(await app.olga.post("/rules/check", source));

  test("it gives faults and warnings by line", async () => {
    const faulty = await check('rules:\n  - id: a\n    when: "args.amount >"\n    confirm: call\n');
    expect(faulty.faults).toMatchObject([{ line: 3, pointer: "/rules/0/when" }]);
    const doubtful = await check(
      "rules:\n  - { id: a, tool: pay_suplier, confirm: call }\n  - { id: b, tool: pay_supplier, confirm: /amuont }\n",
    );
    expect(doubtful.faults).toEqual([]);
    expect(doubtful.warnings).toMatchObject([
      { rule: "a", line: 2, detail: expect.stringContaining("pay_supplier") },
      { rule: "b", line: 3, detail: expect.stringContaining("/amount") },
    ]);
  });

  test("a rule after a comment counts, whatever ends the line", async () => {
    const { rules } = await check("rules:\n  # Frozen\r  - { id: a, deny: Not now }\n");
    expect(rules).toMatchObject([{ id: "a", line: 3 }]);
  });

  test("the starter rules can all be added, twice over", async () => {
    const source = [...STARTERS, ...STARTERS].reduce(
      (text, starter) => withRules(text, [{ fields: starter }]).source,
      fresh.source,
    );
    const { faults, rules } = await check(source);
    expect(faults).toEqual([]);
    expect(rules).toHaveLength(STARTERS.length * 2);
  });
});

describe("adding", () => {
  const OURS = "# Ours\nrules:\n  - { id: short, expires: 4h } # Quotes age\n";
  const MORE = "rules:\n  # Look-ups\n  - id: reads\n    tool: find_*\n    pass: true\n";

  test("it keeps the document in force and both sets of comments, and adds nothing twice", async () => {
    bodyOf(await app.admin.put("/rules", OURS));
    const added = bodyOf(await app.admin.patch("/rules", MORE));
    expect(added.source).toBe(`${OURS}\n  # Look-ups\n  - { id: reads, tool: find_*, pass: true }\n`);
    expect(bodyOf(await app.admin.patch("/rules", MORE))).toEqual(added);
    bodyOf(await app.olga.patch("/rules", MORE), 403);
  });

  test("it replaces no rule", async () => {
    const before = await save(large);
    const { errors } = bodyOf(await app.admin.patch("/rules", { rules: [freeze, { id: "large", pass: true }] }), 422);
    expect(errors).toMatchObject([{ pointer: "/rules/1/id", detail: expect.stringContaining("in force") }]);
    expect(await inForce()).toEqual(before);
  });
});

test("suggestions rest on shadow traffic too, and save nothing", async () => {
  const before = await inForce();
  const args = { ...payment().arguments, memo: "For the bread of last week" };
  await submit(payment({ arguments: args, intent: undefined, shadow: true }));
  expect(bodyOf(await app.admin.get("/rules/suggestions?limit=1"))).toMatchObject({
    ...{ calls: 1, clearedBefore: 0, clearedAfter: 1 },
    items: [
      { rule: { intent: "lookup" }, clears: 1 },
      { rule: { tool: "shop/pay_supplier", waive: ["/memo"] }, clears: 1 },
      { rule: { tool: "shop/pay_with_check", waive: ["/memo"] }, clears: 0 },
    ],
  });
  expect(await inForce()).toEqual(before);
  bodyOf(await app.olga.get("/rules/suggestions"), 403);
});

describe("a trial", () => {
  const tryOut = async (limit, ...rules) => bodyOf(await app.admin.post(`/rules/trial?limit=${limit}`, { rules }));

  test("it lists the verdicts that would change, both ways, and writes nothing", async () => {
    await submit(payment());
    const big = await submit(payment({ amount: 4000 }));
    const silent = await submit(payment({ intent: undefined }));
    await submit(guessedPayment({ intent: undefined }));
    const entries = () => app.sql('SELECT MAX(seq) AS seq FROM "LedgerEntry"');
    const before = await entries();

    const trial = await tryOut(4, large, { id: "chat", agent: "bot", waive: ["intent:action", "intent:timing"] });
    expect(trial).toMatchObject({ judged: 4, otherSlots: 1, outOfTime: false });
    expect(trial.changes).toMatchObject([
      { id: silent.id, before: "pending", after: "cleared", closed: ["intent:action", "intent:timing"] },
      { id: big.id, before: "cleared", after: "pending", opened: ["confirm:large"], values: `${SUPPLIER}, 4000` },
    ]);
    expect(trial.applied).toEqual([
      { rule: "large", executions: 1 },
      { rule: "chat", executions: 4 },
    ]);
    expect(await entries()).toEqual(before);
  });

  test("it also reads a call as a person left it", async () => {
    const execution = await submit(payment({ arguments: { account: SUPPLIER, amount: 17 } }));
    bodyOf(await review(app.olga, execution, { answer: { "/amount": 5000 } }));
    expect((await tryOut(1, large)).changes).toMatchObject([
      { judgement: 2, before: "cleared", after: "pending", values: `${SUPPLIER}, 5000` },
    ]);
  });

  test("it tells an open call, which a save changes, from one that stays as it is", async () => {
    await save(freeze);
    const refused = await submit(guessedPayment());
    await save({ ...freeze, when: "args.amount == 80" });
    const open = await submit(payment({ amount: 4000 }));
    const trial = await tryOut(2, large);
    expect(trial.changes).toMatchObject([
      { id: open.id, takesEffect: true, status: "cleared", after: "pending" },
      { id: refused.id, takesEffect: false, status: "blocked", after: "pending" },
    ]);
    await submit(payment());
    expect((await tryOut(1, large)).untriedOpen).toBe(trial.untriedOpen + 1);
  });

  test("it goes by the recorded clock", async () => {
    const { id } = await submit(payment());
    const [{ at }] = bodyOf(await app.admin.get(`/executions/${id}/history`)).judgements;
    const rule = { id: "then", when: `now == timestamp('${at}')`, deny: "Not at that moment" };
    expect((await tryOut(1, rule)).changes).toMatchObject([{ id, after: "blocked" }]);
  });

  test("it refuses a faulty document, and a limit beyond its bound", async () => {
    bodyOf(await app.admin.post("/rules/trial", "rules: 5"), 422, "invalid_rules");
    bodyOf(await app.admin.post("/rules/trial?limit=2001", { rules: [] }), 422, "invalid_request");
  });
});
