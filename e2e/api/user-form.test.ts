import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import type { Execution } from "@/lib/contract/execution";
import { bodyOf, holderOf } from "../support/caller";
import { startParaaf } from "../support/paraaf";
import { useShop } from "../support/sdk";
import { GUESS, guessedPayment, payment, review, shopTools, slotOf, SUPPLIER } from "../support/shop";

const shop = useShop();

const saveRules = async (...rules: object[]) => bodyOf(await shop.paraaf.admin.put("/rules", { rules }));
const submit = async (call: object): Promise<Execution> => bodyOf(await shop.paraaf.bot.post("/executions", call), 201);
const linkFor = async ({ id }: Execution) => holderOf((await shop.client.userLink(id)).url);
const answer = (slot: string, value: unknown, judgement = 1) => ({ judgement, answers: [{ slot, value }] });

beforeEach(() => saveRules());

test("the user's answer clears the call, and the record names them", async () => {
  const { admin } = shop.paraaf;
  const execution = await submit(guessedPayment({ user: "ann@example.com" }));
  const holder = await linkFor(execution);
  const form = bodyOf(await holder.get("/user-form"));
  expect(form).toMatchObject({ status: "pending", summary: execution.summary, slots: [{ id: "/account" }] });
  expect(JSON.stringify(form)).not.toContain(GUESS);
  expect(await shop.client.get(execution.id)).toEqual(execution);

  expect(bodyOf(await holder.post("/user-form/reviews", answer("/account", SUPPLIER))).status).toBe("cleared");
  const by = "user:ann@example.com";
  const path = `/executions/${execution.id}`;
  expect(slotOf(bodyOf(await admin.get(path)), "/account")).toMatchObject({ source: "user_answer", answeredBy: by });
  expect(bodyOf(await admin.get(`${path}/history`)).events[1].actor).toEqual({ type: "user", name: by });
  expect(bodyOf(await admin.get(`${path}/explanation`)).approvals).toMatchObject([{ by }]);
  expect(bodyOf(await admin.get("/executions/export?user=ann@example.com"))).toContain(`"${by}"`);
  expect((await shop.paraaf.cli(["audit", "verify"])).status).toBe(0);
});

test("the token reaches its own call and nothing else, and is kept nowhere", async () => {
  const { admin, bot, nobody } = shop.paraaf;
  const execution = await submit(guessedPayment());
  const holder = await linkFor(execution);
  for (const path of ["/me", "/tools", `/executions/${execution.id}`]) bodyOf(await holder.get(path), 401);
  bodyOf(await holder.post(`/executions/${execution.id}/user-links`), 401);
  for (const caller of [admin, bot, nobody]) bodyOf(await caller.get("/user-form"), 401);
  bodyOf(await admin.post(`/executions/${execution.id}/user-links`), 403);

  const kept = [
    await shop.paraaf.sql('SELECT * FROM "UserLink"'),
    await admin.get("/ledger/export"),
    shop.paraaf.output(),
  ];
  expect(JSON.stringify(kept)).toContain(execution.id);
  expect(JSON.stringify(kept)).not.toContain(holder.key);
});

test("no reply names a rule or a member of staff", async () => {
  await saveRules(
    { id: "hush-confirm", confirm: "call", because: "hush because" },
    { id: "hush-account", require: `args.account == "${SUPPLIER}"`, because: "hush list" },
    { id: "hush-ask", ask: "hush question" },
    { id: "hush-own", readback: true },
  );
  const execution = await submit(guessedPayment({ arguments: { account: GUESS, amount: 80, memo: "Guessed" } }));
  bodyOf(await review(shop.paraaf.admin, execution, { answer: { "/memo": "Bread" } }));
  const holder = await linkFor(execution);
  const replies = [
    bodyOf(await holder.get("/user-form")),
    bodyOf(await holder.post("/user-form/reviews", answer("/account", SUPPLIER)), 409, "stale"),
    bodyOf(await holder.post("/user-form/reviews", answer("/account", "NL02RABO0123456789", 2)), 422),
    bodyOf(await holder.post("/user-form/reviews", answer("/account", SUPPLIER, 2))),
  ];
  expect(replies[3]).toMatchObject({ waitsForStaff: true, slots: [{ id: "confirm:call" }] });
  expect(JSON.stringify(replies)).not.toMatch(new RegExp(`hush|admin@|bakery|Guessed|${GUESS}`));
});

test("what the user declined is not run by a retry", async () => {
  await saveRules({ id: "look", confirm: "call" });
  const call = payment({ conversation: crypto.randomUUID() });
  const execution = await submit(call);
  const holder = await linkFor(execution);
  expect(bodyOf(await holder.post("/user-form/decline"))).toMatchObject({ status: "cancelled", summary: "" });
  expect((await shop.client.get(execution.id)).feedback).toContain("The user declined");
  await saveRules();
  expect((await submit(call)).unconfirmed).toEqual(["confirm:repeat"]);
});

test("a link ends with its call", async () => {
  await saveRules({ id: "soon", expires: "2s" });
  const execution = await submit(guessedPayment());
  const { url, expiresAt } = await shop.client.userLink(execution.id);
  expect(expiresAt).toBe(execution.expiresAt);
  await sleep(Date.parse(expiresAt) - Date.now() + 10);
  const holder = holderOf(url);
  expect(bodyOf(await holder.get("/user-form"))).toMatchObject({
    status: "expired",
    summary: "",
    details: [],
    slots: [],
  });
  bodyOf(await holder.post("/user-form/reviews", answer("/account", SUPPLIER)), 409, "not_pending");
  bodyOf(await holder.post("/user-form/decline"), 409, "not_pending");
  bodyOf(await shop.paraaf.bot.post(`/executions/${execution.id}/user-links`), 409, "not_pending");
});

test("a link is rate limited, and only the call's own agent makes one", async () => {
  const paraaf = await startParaaf({ keys: { bot: "agent", other: "agent" }, env: { PARAAF_RATE_LIMIT: "500" } });
  onTestFinished(() => paraaf.stop());
  bodyOf(await paraaf.admin.put("/providers/shop/tools", shopTools));
  const { id } = bodyOf(await paraaf.bot.post("/executions", guessedPayment()), 201);
  bodyOf(await paraaf.other.post(`/executions/${id}/user-links`), 404);
  const holder = holderOf(bodyOf(await paraaf.bot.post(`/executions/${id}/user-links`), 201).url);
  const replies = await Promise.all(Array.from({ length: 61 }, () => holder.get("/user-form")));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(1);
});
