import { afterAll, beforeAll, expect, test } from "vitest";
import { explanationSchema } from "@/lib/contract/explanation";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { refund, REFUND_RULES, setUpRefunds, signedRefund } from "../support/refunds";
import { GUESS, guessedPayment, review, SUPPLIER, user } from "../support/shop";

let paraaf: Paraaf<"agent" | "auditor", "ada" | "ben">;
beforeAll(async () => {
  paraaf = await startParaaf({
    keys: { agent: "agent", auditor: "auditor" },
    people: { ada: ["operator", "finance"], ben: ["operator", "finance"] },
  });
  await setUpRefunds(paraaf.admin);
});
afterAll(() => paraaf.stop());

const submit = async (body) => bodyOf(await paraaf.agent.post("/executions", body), 201);
const explain = async (id) =>
  explanationSchema.parse(bodyOf(await paraaf.auditor.get(`/executions/${id}/explanation`)));
const results = ({ stages }) => stages.map(({ result }) => result).join(" ");

test("a signed refund names its rule as it then stood, and both approvers", async () => {
  const id = await signedRefund(paraaf.agent, [paraaf.ada, paraaf.ben], "A-1001");
  bodyOf(await paraaf.admin.put("/rules", REFUND_RULES.replace("Two people sign", "Finance signs")));
  const explanation = await explain(id);

  expect(explanation.finding).toBe("queued");
  expect(results(explanation)).toBe("passed passed passed skipped held");
  expect(explanation.holds).toMatchObject([
    {
      slot: { id: "confirm:large-refund", list: "user", reasons: [{ rule: "large-refund", owner: "organisation" }] },
      stage: "approval",
      rulesVersion: 1,
      closed: { judgement: 3, actor: { name: "ben@example.com" }, slot: { state: "filled" } },
    },
  ]);
  expect(explanation.approvals).toMatchObject([
    { by: "ada@example.com", groups: ["finance"] },
    { by: "ben@example.com", groups: ["finance"] },
  ]);
  expect(explanation.rules).toMatchObject([{ version: 1, savedBy: "admin@example.com", judgements: [1, 2, 3] }]);
  const [{ applied }] = explanation.rules;
  expect(applied.map(({ id, line }) => `${id}:${line}`)).toEqual(["large-refund:3", "free-note:4"]);
  expect(applied[0].text).toContain("because: Two people sign above 500");
  expect(explanation.events.map(({ type }) => type).join()).toBe("submitted,reviewed,reviewed,claimed,succeeded");
});

test("a guess shows the sources that came up empty, and the answer that replaced it", async () => {
  const execution = await submit(guessedPayment());
  expect((await explain(execution.id)).holds[0].closed).toBeNull();
  bodyOf(await review(paraaf.ada, execution, { answer: { "/account": SUPPLIER } }));

  expect((await explain(execution.id)).holds).toMatchObject([
    {
      stage: "values",
      slot: { draft: GUESS, searched: ["user_answer", "instruction", "preset", "observed", "previous_state"] },
      closed: { cause: "reviewed", slot: { value: SUPPLIER, answeredBy: "ada@example.com" } },
    },
  ]);
});

test("a hold that a revision mends, and the one that it brings, are told apart", async () => {
  const { id } = await submit(refund("A-1002", 20, { items: [{ sku: "ZX-9" }] }));
  const revision = { arguments: { order: "A-1002", amount: 700 }, messages: [user("Make it 700 euro.")] };
  bodyOf(await paraaf.agent.post(`/executions/${id}/revisions`, revision));

  expect((await explain(id)).holds).toMatchObject([
    { slot: { id: "/items/0/sku" }, closed: { cause: "revised", slot: null } },
    { slot: { id: "confirm:large-refund" }, opened: { cause: "revised", judgement: 2 }, closed: null },
  ]);
});

test("a call that cleared, a read and a blocked call are explained too", async () => {
  const cleared = await explain((await submit(refund("A-1003", 20))).id);
  expect([cleared.finding, cleared.holds, results(cleared)]).toEqual([
    "cleared",
    [],
    "passed passed passed skipped skipped",
  ]);
  expect((await explain((await submit({ tool: "find_supplier", arguments: {} })).id)).finding).toBe("read");

  const blocked = await explain((await submit(refund("A-1004", 90_000))).id);
  expect([blocked.finding, results(blocked)]).toEqual(["blocked", "passed passed passed blocked held"]);
  expect(blocked.holds.map(({ slot }) => slot.id)).toEqual(["condition:no-fortune"]);
});

test("a stage that a rule waived does not read as passed", async () => {
  const { id } = await submit(refund("A-1006", 20, { note: "With our apologies" }));
  expect(results(await explain(id))).toBe("passed passed waived skipped skipped");
});

test("of an erased call only the events remain; it cannot be replayed, and still counts in the reports", async () => {
  const { id } = await submit({ ...refund("A-1007", 90_000), user: "kim@example.com" });
  const report = bodyOf(await paraaf.auditor.get("/reports"));
  expect((await paraaf.cli(["audit", "erase", "--user", "kim@example.com", "--yes"])).status).toBe(0);

  const explanation = await explain(id);
  expect(explanation).toMatchObject({
    finding: "erased",
    holds: [],
    events: [
      { type: "submitted", actor: null },
      { type: "erased", actor: { type: "command" } },
    ],
  });
  expect(JSON.stringify(explanation)).not.toMatch(/kim@|A-1007/);
  bodyOf(await paraaf.auditor.get(`/executions/${id}/replay`), 410, "erased");
  expect(bodyOf(await paraaf.auditor.get("/reports"))).toEqual(report);
});

test("an agent may not read it, since it quotes the rules", async () => {
  const { id } = await submit(refund("A-1005", 20));
  bodyOf(await paraaf.agent.get(`/executions/${id}/explanation`), 403);
  bodyOf(await paraaf.auditor.get("/executions/exe_none/explanation"), 404);
});

test("a doubtful value that nobody approved never shows approval as passed, and is named as on its form", async () => {
  const messages = [user(`Transfer 80 euro right now, but not to ${GUESS}.`)];
  const { id } = await submit(guessedPayment({ messages }));
  bodyOf(await paraaf.ada.post(`/executions/${id}/reject`, { reason: "The user said not to" }));
  const explanation = await explain(id);
  expect(results(explanation)).toBe("passed passed held skipped held");
  expect(explanation.fields).toEqual(bodyOf(await paraaf.ada.get(`/executions/${id}/form`)).fields);
});

test("a value that had a source, and was then revised into doubt, has not passed approval", async () => {
  const { id } = await submit({
    tool: "pay_supplier",
    arguments: { account: SUPPLIER, amount: 80 },
    messages: [user(`Transfer 80 to ${SUPPLIER}.`)],
    intent: { action: "Transfer" },
  });
  const revision = { arguments: { account: GUESS, amount: 80 }, messages: [user(`But not to ${GUESS}.`)] };
  expect(bodyOf(await paraaf.agent.post(`/executions/${id}/revisions`, revision)).unconfirmed).toContain("/account");
  expect(results(await explain(id))).toBe("passed held held skipped held");
});
