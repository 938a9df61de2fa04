import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Execution } from "@/lib/contract/execution";
import { replaySchema } from "@/lib/contract/replay";
import { isOpen } from "@/lib/contract/slot";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { refund, REFUND_RULES, refundTool, setUpRefunds, signedRefund } from "../support/refunds";
import { review, user } from "../support/shop";

let paraaf: Paraaf<"agent" | "auditor", "ada" | "ben">;
beforeAll(async () => {
  paraaf = await startParaaf({
    keys: { agent: "agent", auditor: "auditor" },
    people: { ada: ["operator", "finance"], ben: ["operator", "finance"] },
  });
  await setUpRefunds(paraaf.admin);
});
afterAll(() => paraaf.stop());

const replay = async (id) => replaySchema.parse(bodyOf(await paraaf.auditor.get(`/executions/${id}/replay`)));
const signed = (order) => signedRefund(paraaf.agent, [paraaf.ada, paraaf.ben], order);
const edit = (table, column, from, to, where = "1 = 1") =>
  paraaf.sql(`UPDATE "${table}" SET "${column}" = REPLACE("${column}", '${from}', '${to}') WHERE ${where}`);

test("each judgement comes out the same, and replaying writes nothing", async () => {
  const id = await signed("R-1");
  const head = await paraaf.sql('SELECT * FROM "LedgerHead"');
  const { same, judgements } = await replay(id);
  expect(same).toBe(true);
  expect(judgements.map(({ replayed }) => replayed)).toEqual(["pending", "pending", "cleared"]);
  expect(await paraaf.sql('SELECT * FROM "LedgerHead"')).toEqual(head);
});

test("edited messages are not replayed as if they were true", async () => {
  const id = await signed("R-4");
  await edit("MessageNode", "content", "R-4", "R-0");
  const { same, judgements } = await replay(id);
  expect([same, judgements[0].result]).toEqual([false, "not_as_recorded"]);
});

test("a judgement whose record is gone is counted as missing", async () => {
  const id = await signed("R-5");
  await paraaf.sql(`DELETE FROM "LedgerRecord" WHERE "seq" = (SELECT "seq" FROM "Execution" WHERE "id" = '${id}')`);
  expect(await replay(id)).toMatchObject({ same: false, missing: 1 });
});

const RULES = [
  ...REFUND_RULES.trim().split("\n").slice(1),
  "  - { id: look, confirm: /amount }",
  "  - { id: receipt, ask: The receipt was seen }",
  "  - { id: told, notice: It takes five days }",
  "  - { id: strict, slot: /order, sources: [user_answer, preset] }",
  '  - { id: open, require: "state.open == true" }',
  // A replay that read today's clock would differ half of the time.
  '  - { id: clock, when: "now.getMilliseconds() % 2 == 0", confirm: call }',
];

const amount = fc.constantFrom(20, 700, 900, 60_000);
const extra = fc.constantFrom({}, { note: "Sorry" }, { items: [{ sku: "ZX-9" }] }, { colour: "red" });
const steps = fc.array(
  fc.record({
    act: fc.constantFrom(
      ...(["submit", "submit", "revise", "review", "review", "rules", "tools", "preset", "withdraw", "run"] as const),
    ),
    pick: fc.nat(20),
    amount,
    extra,
    rules: fc.subarray(RULES),
  }),
  { minLength: 20, maxLength: 30 },
);

function reviewOf({ slots }: Execution, pick: number) {
  const open = slots.filter(isOpen).filter((_slot, index) => (index + pick) % 3 > 0);
  const unknown = open.filter(({ state, searched }) => state === "unknown" && searched.includes("user_answer"));
  return {
    answer: Object.fromEntries(
      unknown.map(({ id, kind, draft }) => [id, kind === "condition" ? true : (draft ?? "x")]),
    ),
    approve: open.filter(({ state }) => state === "unconfirmed").map(({ id }) => id),
  };
}

test("after any run of submissions, revisions, reviews and changes of settings, every judgement replays to itself", async () => {
  const { admin, agent, ada, ben } = paraaf;
  const causes = new Set();
  let round = 0;
  const property = fc.asyncProperty(steps, async (sequence) => {
    const conversation = `round-${round++}`;
    const ids: string[] = [];
    const presets: string[] = [];
    for (const { act, pick, amount, extra, rules } of sequence) {
      const id = ids[pick % ids.length];
      const call = refund(`P-${pick % 2}`, amount, extra);
      const acts = {
        async submit() {
          const intent = { ...call.intent, timing: pick % 4 ? "right now" : "tomorrow at 9:00" };
          const messages = [...call.messages, user("Or tomorrow at 9:00.")];
          const body = { ...call, intent, messages, conversation, user: "sam", state: { open: pick % 7 > 0 } };
          const reply = await agent.post("/executions", body);
          ids.push(reply.body.id);
          return reply;
        },
        revise: () => agent.post(`/executions/${id}/revisions`, { arguments: call.arguments, messages: call.messages }),
        async review() {
          const execution = bodyOf(await agent.get(`/executions/${id}`));
          return review(pick % 2 ? ada : ben, execution, reviewOf(execution, pick));
        },
        async run() {
          await agent.post(`/executions/${id}/claim`);
          return agent.post(`/executions/${id}/outcome`, { status: "succeeded" });
        },
        async rules() {
          const reply = await admin.put("/rules", rules.length > 0 ? `rules:\n${rules.join("\n")}` : "rules: []");
          bodyOf(reply);
          return reply;
        },
        tools() {
          const description = ["Refund.", "[confirm] amount", "[required] note", "[required] It was paid"][pick % 4];
          return admin.put("/providers/shop/tools", { tools: [{ ...refundTool, description }] });
        },
        async preset() {
          const reply = await ada.post("/presets", { tool: "refund_order", slot: "/note", value: `Note ${pick}` });
          presets.push(bodyOf(reply, 201).id);
          return reply;
        },
        withdraw: () => ada.delete(`/presets/${presets.pop()}`),
      };
      // A refusal is a fair step too, such as a review of a call that has cleared meanwhile.
      expect((await acts[id === undefined ? "submit" : act]()).status).toBeLessThan(500);
    }
    for (const id of new Set(ids)) {
      const { same, judgements } = await replay(id);
      expect(judgements.filter(({ result }) => result !== "same")).toEqual([]);
      expect(same).toBe(true);
      for (const { cause } of bodyOf(await agent.get(`/executions/${id}/history`)).judgements) causes.add(cause);
      await agent.post(`/executions/${id}/cancel`);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 8, endOnFailure: true });
  expect([...causes].sort()).toEqual(["rejudged", "reviewed", "revised", "submitted"]);
}, 300_000);
