import { describe, expect, onTestFinished, test, vi } from "vitest";
import { guessedPayment, payment, shopTools, SUPPLIER } from "@/e2e/support/shop";
import type { App } from "../app";
import { replaceTools } from "../catalogue/replace-tools";
import { awaitExecution } from "../executions/await-execution";
import { claimExecution } from "../executions/claim-execution";
import { readHistory } from "../executions/read-history";
import { previewReview } from "../executions/review-execution";
import { submitExecution } from "../executions/submit-execution";
import { SYSTEM } from "../ledger/append-entry";
import { eraseContent } from "../ledger/erasure/erase-content";
import { verifyLedger } from "../ledger/verify-ledger";
import { saveDirectPreset } from "../presets/save-preset";
import { withdrawPreset } from "../presets/withdraw-preset";
import { saveRules } from "../rules/save-rules";
import { openScratchApp } from "../testing/scratch-app";

const BOT = { type: "key", id: "key", name: "bot", role: "agent" } as const;
const OLGA = {
  type: "person",
  id: "olga",
  name: "olga@example.com",
  role: "operator",
  groups: [] as string[],
} as const;
const LIMIT = "rules: [{ id: few, tool: pay_supplier, limit: { count: COUNT, per: [agent] } }]";

async function openShop() {
  // What interrupts a large plan may need a worker too.
  const { app } = await openScratchApp({ PARAAF_WORKERS: "2" });
  await replaceTools(app, SYSTEM, "shop", shopTools);
  return app;
}

/** The same app, where `meanwhile` happens after the first judgement is made and before its commit. */
function interrupted(app: App, meanwhile: () => Promise<unknown>): App {
  let once: Promise<unknown> | undefined;
  return { ...app, transaction: (work, gone) => (once ??= meanwhile()).then(() => app.transaction(work, gone)) };
}

const claim = (app: App, id: string, key: string | null = null) => claimExecution(app, BOT, id, undefined, { key });
const verdictsOf = async (app: App, id: string) =>
  (await readHistory(app, BOT, id)).judgements.map(({ verdict }) => verdict);

function setClock(by: number) {
  vi.setSystemTime(Date.now() + by);
  onTestFinished(() => void vi.useRealTimers());
}

describe.each([
  ["on the serving thread", 10],
  ["on a worker", 30_000],
])("a judgement that is made %s, and is stale by its commit, is never stored", (_, length) => {
  const system = { role: "system", content: "Be brief. ".repeat(length) };
  const submit = async (app: App, call: ReturnType<typeof payment>, key: string | null = null) =>
    (await submitExecution(app, BOT, { ...call, messages: [system, ...call.messages] }, key)).execution;

  test("after a rule, a preset, a twin, a limit or an erasure", async () => {
    const app = await openShop();
    const deny = () => saveRules(app, SYSTEM, "rules: [{ id: closed, deny: The shop is closed }]");
    const denied = await submit(interrupted(app, deny), payment());
    expect(await verdictsOf(app, denied.id)).toEqual(["blocked"]);
    await saveRules(app, SYSTEM, "rules: []");

    const preset = await saveDirectPreset(app, SYSTEM, { tool: "pay_supplier", slot: "/account", value: SUPPLIER });
    const bare = guessedPayment({ arguments: { amount: 80 } });
    expect((await submit(app, bare)).status).toBe("cleared");
    const unfilled = await submit(
      interrupted(app, () => withdrawPreset(app, { type: "key", id: "key", name: "root", role: "admin" }, preset.id)),
      bare,
    );
    expect(await verdictsOf(app, unfilled.id)).toEqual(["pending"]);

    const call = payment({ conversation: "twins" });
    const runTwin = async () => claim(app, (await submit(app, call, "first")).id);
    const repeat = await submit(interrupted(app, runTwin), call, "second");
    expect([await verdictsOf(app, repeat.id), repeat.unconfirmed]).toEqual([["pending"], ["confirm:repeat"]]);

    // The twin has run, so one more call may.
    await saveRules(app, SYSTEM, LIMIT.replace("COUNT", "2"));
    const [late, early] = [await submit(app, payment({ amount: 1 })), await submit(app, payment({ amount: 2 }))];
    await expect(
      claim(
        interrupted(app, () => claim(app, early.id)),
        late.id,
      ),
    ).rejects.toMatchObject({ code: "not_cleared" });
    expect(await verdictsOf(app, late.id)).toEqual(["cleared", "blocked"]);
    await saveRules(app, SYSTEM, "rules: []");

    const erase = () => eraseContent(app, SYSTEM, { by: "conversation", conversation: "twins" });
    await submit(interrupted(app, erase), payment({ conversation: "twins", amount: 3 }));
    await verifyLedger(app);
  });
});

test("a claim is not committed if its execution expires while it waits for the lock", async () => {
  const app = await openShop();
  const { execution } = await submitExecution(app, BOT, payment(), null);
  setClock(Date.parse(execution.expiresAt!) - Date.now() - 1000);
  const lapse = async () => setClock(2000);
  await expect(claim(interrupted(app, lapse), execution.id)).rejects.toThrow(/is expired/);
});

test("of many claims on one allowance, as many get through as it has room for", async () => {
  const app = await openShop();
  await saveRules(app, SYSTEM, LIMIT.replace("COUNT", "7"));
  const submitted = await Promise.all(
    Array.from({ length: 12 }, (_, n) => submitExecution(app, BOT, payment({ amount: n + 1 }), null)),
  );
  const endings = await Promise.all(
    submitted.map(({ execution }) =>
      claim(app, execution.id).then(
        () => "ran",
        ({ code }) => code,
      ),
    ),
  );
  expect(endings.sort()).toEqual([...Array(5).fill("not_cleared"), ...Array(7).fill("ran")]);
});

test("a preview takes no lock", async () => {
  const app = await openShop();
  const { execution } = await submitExecution(app, BOT, guessedPayment(), null);
  const review = { judgement: 1, answers: [{ slot: "/account", value: SUPPLIER }], approvals: [] };
  const preview = await app.transaction(() => previewReview(app, OLGA, execution.id, review));
  expect([preview.verdict, await verdictsOf(app, execution.id)]).toEqual(["cleared", ["pending"]]);
});

test("a change of settings judges again only the calls that it can affect", async () => {
  const app = await openShop();
  const { execution } = await submitExecution(app, BOT, payment({ user: "piet" }), null);
  const runSmall = vi.fn(app.workers.runSmall);
  const watched = { ...app, workers: { ...app.workers, runSmall } } as App;
  const others = "{ id: a, tool: find_*, deny: No }, { id: b, agent: other, deny: No }, { id: c, user: ann, deny: No }";
  await saveRules(watched, SYSTEM, `rules: [${others}]`);
  await replaceTools(watched, SYSTEM, "shop", shopTools.slice(0, 2));
  expect(runSmall).not.toHaveBeenCalled();

  const own = (amount: number) =>
    `{ id: d, tool: shop/pay_*, user: piet, when: "args.amount > ${amount}", confirm: call }`;
  for (const rules of [own(50), own(500), own(50), ""]) await saveRules(watched, SYSTEM, `rules: [${rules}]`);
  expect(await verdictsOf(app, execution.id)).toEqual(["cleared", "pending", "cleared", "pending", "cleared"]);
});

describe("when the clock goes back an hour", () => {
  test("a poll still ends on time", async () => {
    const app = await openShop();
    const { execution } = await submitExecution(app, BOT, guessedPayment(), null);
    const poll = awaitExecution(app, BOT, execution.id, { wait: 1, signal: () => new AbortController().signal });
    setClock(-3_600_000);
    expect((await poll).status).toBe("pending");
  });

  test("a claim's reply can be had again for thirty seconds, and no longer", async () => {
    const app = await openShop();
    const { execution } = await submitExecution(app, BOT, payment(), null);
    const { digest } = await claim(app, execution.id, "mine");
    setClock(-3_600_000);
    expect(await claim(app, execution.id, "mine")).toMatchObject({ digest });
    const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 31_000);
    onTestFinished(() => later.mockRestore());
    await expect(claim(app, execution.id, "mine")).rejects.toMatchObject({ code: "already_claimed" });
  });
});
