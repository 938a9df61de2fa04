import { createLocalJWKSet, jwtVerify } from "jose";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { formSchema } from "@/lib/contract/form";
import { historySchema } from "@/lib/contract/history";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { GUESS, guessedPayment, payment, review, shopTools, SUPPLIER, user } from "../support/shop";

let paraaf: Paraaf<"bot", "operator">;
beforeAll(async () => {
  paraaf = await startParaaf({ keys: { bot: "agent" }, people: { operator: ["operator"] } });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", { tools: shopTools }));
});
afterAll(() => paraaf.stop());

type Named = { id: string };
const submit = async (body: unknown) => bodyOf(await paraaf.bot.post("/executions", body), 201);
const read = async ({ id }: Named, query = "") => bodyOf(await paraaf.bot.get(`/executions/${id}${query}`));
const history = async ({ id }: Named) => historySchema.parse(bodyOf(await paraaf.bot.get(`/executions/${id}/history`)));
const claim = ({ id }: Named, key?: string) =>
  paraaf.bot.post(`/executions/${id}/claim`, {}, key ? { "idempotency-key": key } : {});
const answerAccount = { answer: { "/account": SUPPLIER } };

describe("a review", () => {
  test("is recorded with its author, its comment and whether the guess was adopted", async () => {
    const execution = await submit(guessedPayment());
    const body = { judgement: 1, answers: [{ slot: "/account", value: GUESS }], comment: "Checked by phone" };
    bodyOf(await paraaf.operator.post(`/executions/${execution.id}/reviews`, body));
    const { judgements, approvals, events } = await history(execution);
    expect(judgements.map(({ cause, verdict }) => [cause, verdict])).toEqual([
      ["submitted", "pending"],
      ["reviewed", "cleared"],
    ]);
    expect(approvals).toMatchObject([
      { slot: "/account", value: GUESS, by: "operator@example.com", kind: "answer", adoptedDraft: true },
    ]);
    expect(events[1]).toMatchObject({
      type: "reviewed",
      comment: "Checked by phone",
      actor: { name: "operator@example.com" },
    });
  });

  test("is all or nothing", async () => {
    const execution = await submit(guessedPayment({ tool: "pay_with_check" }));
    bodyOf(await review(paraaf.operator, execution, { answer: { "/account": "no iban" }, approve: ["/amount"] }), 422);
    expect(await history(execution)).toMatchObject({ approvals: [], judgements: [{ number: 1 }] });
  });

  test("of a judgement that never was is stale", async () => {
    bodyOf(
      await review(paraaf.operator, { ...(await submit(guessedPayment())), judgement: 9 }, answerAccount),
      409,
      "stale",
    );
  });

  test("can be previewed, which stores nothing", async () => {
    const execution = await submit(guessedPayment());
    const body = { judgement: 1, answers: [{ slot: "/account", value: SUPPLIER }] };
    expect(bodyOf(await paraaf.operator.post(`/executions/${execution.id}/reviews/preview`, body)).verdict).toBe(
      "cleared",
    );
    expect(await read(execution)).toMatchObject({ status: "pending", judgement: 1 });
  });

  test("by two people at once, with different answers, is won by one and the other is told", async () => {
    const execution = await submit(guessedPayment());
    const replies = await Promise.all([
      review(paraaf.operator, execution, answerAccount),
      review(paraaf.admin, execution, { answer: { "/account": GUESS } }),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(bodyOf(await claim(execution)).arguments).toEqual(
      replies.find(({ status }) => status === 200)!.body.arguments,
    );
  });
});

test("the form holds each field's schema, the conversation in blocks, and what a value was before", async () => {
  const messages = [user(`Transfer 80 euro to ${SUPPLIER} right now. Next month it will be 95 euro.`)];
  const execution = await submit(payment({ tool: "pay_with_check", messages }));
  bodyOf(
    await paraaf.bot.post(`/executions/${execution.id}/revisions`, { arguments: { account: SUPPLIER, amount: 95 } }),
  );
  const form = formSchema.parse(bodyOf(await paraaf.operator.get(`/executions/${execution.id}/form`)));
  expect(form.fields["/amount"]).toMatchObject({ required: true, schema: { type: "number" } });
  expect(form.blocks).toEqual([{ kind: "user", message: 0, block: 0, text: messages[0]!.content }]);
  expect(form.previous).toEqual({ "/amount": 80 });
});

describe("a claim", () => {
  test("repeats its reply for the winner's key alone, until the outcome is in", async () => {
    const execution = await submit(payment());
    const won = bodyOf(await claim(execution, "winner"));
    expect(bodyOf(await claim(execution, "winner"))).toEqual(won);
    bodyOf(await claim(execution, "other"), 409, "already_claimed");
    bodyOf(await claim(execution), 409, "already_claimed");
    bodyOf(await paraaf.bot.post(`/executions/${execution.id}/outcome`, { status: "failed" }));
    bodyOf(await claim(execution, "winner"), 409, "already_claimed");
  });

  test("gives a receipt that is good for five minutes", async () => {
    const execution = await submit(payment());
    const { receipt, digest } = bodyOf(await claim(execution));
    const keys = createLocalJWKSet(await (await fetch(`${paraaf.origin}/.well-known/jwks.json`)).json());
    const { payload } = await jwtVerify(receipt, keys);
    expect(payload).toMatchObject({
      jti: execution.id,
      provider: "shop",
      tool: "pay_supplier",
      digest,
      exp: payload.iat! + 300,
    });
  });

  test("before its time says how long to wait, and the day to run it starts then", async () => {
    const messages = [user(`Transfer 80 euro to ${SUPPLIER} in 2 hours.`)];
    const execution = await submit(payment({ messages, intent: { action: "Transfer", timing: "in 2 hours" } }));
    const refused = await claim(execution);
    bodyOf(refused, 409, "too_early");
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(7000);
    expect(Date.parse(execution.expiresAt) - Date.parse(execution.notBefore)).toBe(24 * 3600_000);
  });

  test("loses to a rejection or a cancellation of the cleared call", async () => {
    const [rejected, cancelled] = [await submit(payment()), await submit(payment())];
    bodyOf(await paraaf.operator.post(`/executions/${rejected.id}/reject`, { reason: "Not this week" }));
    bodyOf(await paraaf.bot.post(`/executions/${cancelled.id}/cancel`));
    for (const execution of [rejected, cancelled]) bodyOf(await claim(execution), 409, "not_cleared");
    expect((await read(rejected)).rejection).toMatchObject({ reason: "Not this week", by: "operator@example.com" });
  });

  test("cannot be undone by a rejection, a cancellation or a revision", async () => {
    const { id } = await submit(payment());
    bodyOf(await claim({ id }));
    bodyOf(await paraaf.operator.post(`/executions/${id}/reject`, { reason: "Too late" }), 409, "not_pending");
    bodyOf(await paraaf.bot.post(`/executions/${id}/cancel`), 409, "not_pending");
    bodyOf(await paraaf.bot.post(`/executions/${id}/revisions`, { arguments: {} }), 409, "not_pending");
  });
});

test("an outcome needs a claim, can be given by a person, and stands", async () => {
  const { id } = await submit(payment());
  const path = `/executions/${id}/outcome`;
  bodyOf(await paraaf.bot.post(path, { status: "succeeded" }), 409, "not_running");
  bodyOf(await claim({ id }));
  bodyOf(await paraaf.operator.post(path, { status: "failed", result: { note: "Never arrived" } }));
  bodyOf(await paraaf.bot.post(path, { status: "succeeded" }), 409, "not_running");
  expect(bodyOf(await paraaf.bot.post(path, { status: "failed" })).outcome).toMatchObject({
    by: "operator@example.com",
    result: { note: "Never arrived" },
  });
});

describe("a change of settings judges open executions again", () => {
  test("a new label holds a call that had cleared, and removing its tool blocks it", async () => {
    const [plain, checked] = shopTools.map((tool) => ({ ...tool, name: "pay" }));
    const save = async (...tools: unknown[]) => bodyOf(await paraaf.admin.put("/providers/changing/tools", { tools }));
    await save(plain);
    const execution = await submit(payment({ tool: "pay" }));
    await save(checked);
    expect(await read(execution)).toMatchObject({ status: "pending", unconfirmed: ["/amount"], judgement: 2 });
    await save();
    expect((await read(execution)).status).toBe("blocked");
    expect((await history(execution)).judgements.map(({ toolVersion }) => toolVersion)).toEqual([1, 2, null]);
  });

  test("a withdrawn preset never changes a call that a person released", async () => {
    const preset = { tool: "pay_with_check", slot: "/ledger", value: "Kitchen", user: "preset@example.com" };
    const { id } = bodyOf(await paraaf.operator.post("/presets", preset), 201);
    const execution = await submit(payment({ tool: "pay_with_check", user: "preset@example.com" }));
    expect(bodyOf(await review(paraaf.operator, execution, { approve: ["/amount"] })).arguments.ledger).toBe("Kitchen");
    bodyOf(await paraaf.operator.delete(`/presets/${id}`));
    expect((await read(execution)).unconfirmed).toEqual(["confirm:revision"]);
  });

  test.each(["withdrawn", "replaced"])("a call that cleared by itself waits once its preset is %s", async (how) => {
    const preset = { tool: "pay_supplier", slot: "/ledger", value: "Kitchen", user: `${how}@example.com` };
    const { id } = bodyOf(await paraaf.operator.post("/presets", preset), 201);
    const execution = await submit(payment({ user: preset.user }));
    expect(execution).toMatchObject({ status: "cleared", arguments: { ledger: "Kitchen" } });
    if (how === "withdrawn") bodyOf(await paraaf.operator.delete(`/presets/${id}`));
    else bodyOf(await paraaf.operator.post("/presets", { ...preset, value: "Garden" }), 201);
    expect(await read(execution)).toMatchObject({ status: "pending", unconfirmed: ["confirm:revision"] });
  });
});

describe("a long poll", () => {
  test("returns the execution as it stands when the time is up", async () => {
    expect((await read(await submit(guessedPayment()), "?wait=0.2")).status).toBe("pending");
  });

  test("returns on a newer judgement, though the execution is still pending", async () => {
    const execution = await submit(guessedPayment({ tool: "pay_with_check" }));
    const poll = read(execution, "?wait=55&after=1");
    bodyOf(await review(paraaf.operator, execution, answerAccount));
    expect(await poll).toMatchObject({ status: "pending", judgement: 2 });
  });

  test("carries on after a kill, and the same id can be decided", async () => {
    const execution = await submit(guessedPayment());
    const cutOff = read(execution, "?wait=55").catch(() => "cut off");
    await paraaf.kill();
    expect(await cutOff).toBe("cut off");
    await paraaf.start();
    const poll = read(execution, "?wait=55");
    bodyOf(await review(paraaf.operator, execution, answerAccount));
    expect((await poll).status).toBe("cleared");
    expect(bodyOf(await claim(execution)).arguments).toEqual({ account: SUPPLIER, amount: 80 });
    expect(await paraaf.cli(["audit", "verify"])).toMatchObject({ status: 0 });
  });
});
