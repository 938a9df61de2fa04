import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { guessedPayment, payment, shopTools, slotOf, SUPPLIER, user } from "../support/shop";

const lines = { type: "array", items: { type: "object", properties: { sku: { type: "string", maxLength: 4 } } } };
const order = { name: "order", inputSchema: { type: "object", properties: { lines } } };

let app: Paraaf<"bot" | "other", "olga" | "audrey">;
beforeAll(async () => {
  app = await startParaaf({
    keys: { bot: "agent", other: "agent" },
    people: { olga: ["operator"], audrey: ["auditor"] },
  });
  bodyOf(await app.admin.put("/providers/shop/tools", [...shopTools, order]));
});
afterAll(() => app?.stop());

const submit = async (body) => bodyOf(await app.bot.post("/executions", body), 201);
const presetsOf = async (name) => bodyOf(await app.audrey.get("/presets")).items.filter((each) => each.user === name);

describe("from an agent", () => {
  const consent = { message: 1, quote: "Remember that account" };
  const messages = [...payment().messages, user("Remember that account for next time.")];
  const save = (execution, changes = {}) =>
    app.bot.post("/presets", { execution: execution.id, slot: "/account", consent, ...changes });

  test("it is saved for the execution's user, and fills only that user's calls", async () => {
    const execution = await submit(payment({ user: "anna", messages }));
    const preset = bodyOf(await save(execution), 201);
    expect(preset).toMatchObject({ value: SUPPLIER, user: "anna", consentedBy: "anna" });
    expect(preset.consent).toEqual({ ...consent, execution: execution.id });
    expect(bodyOf(await save(execution), 201).id).toBe(preset.id);
    expect(await presetsOf("anna")).toEqual([preset]);

    const later = (name) => submit(guessedPayment({ user: name, arguments: { amount: 80 } }));
    expect(slotOf(await later("anna"), "/account")).toMatchObject({ state: "filled", location: { preset: preset.id } });
    expect((await later("bram")).unknowns).toEqual(["/account"]);
  });

  test("a consent does not bring a withdrawn preset back, not even from a later call", async () => {
    const call = { user: "cas", messages, conversation: "thread" };
    const execution = await submit(payment(call));
    bodyOf(await app.olga.delete(`/presets/${bodyOf(await save(execution), 201).id}`));
    bodyOf(await save(execution), 409, "conflict");
    bodyOf(await save(await submit(payment({ ...call, amount: 81 }))), 409, "conflict");
    expect(await presetsOf("cas")).toEqual([]);
  });

  test("each refusal names its place, and saves nothing", async () => {
    const execution = await submit(payment({ user: "dina", messages }));
    const guessed = await submit(guessedPayment({ user: "dina", messages }));
    const place = async (reply) => bodyOf(await reply, 422).errors[0].pointer;
    expect(await place(save(guessed))).toBe("/slot");
    expect(await place(save(execution, { slot: "/memo" }))).toBe("/slot");
    expect(await place(save(execution, { slot: "/amount" }))).toBe("/consent");
    expect(await place(save(execution, { consent: { message: 0, quote: "Transfer" } }))).toBe("/consent");
    expect(await place(save(execution, { consent: { ...consent, message: 9 } }))).toBe("/consent");
    expect(await place(save(execution, { consent: undefined }))).toBe("/consent");
    expect(await place(save(execution, { user: "bram" }))).toBe("/user");
    expect(await place(save(await submit(payment({ messages }))))).toBe("/execution");

    const body = { execution: execution.id, slot: "/account", consent };
    bodyOf(await app.other.post("/presets", body), 404);
    bodyOf(await app.olga.post("/presets", body), 403);
    bodyOf(await app.bot.post("/presets", { tool: "pay_supplier", slot: "/amount", value: 1, user: "dina" }), 403);
    expect(await presetsOf("dina")).toEqual([]);
  });
});

describe("from an operator", () => {
  const preset = { tool: "pay_supplier", slot: "/account", value: SUPPLIER, user: "emma" };

  test.each([
    [{ tool: "nothing" }, "/tool", /no tool nothing/],
    [{ slot: "/acount" }, "/slot", /has no field \/acount\. It has \/account/],
    [{ slot: "/__proto__" }, "/slot", /has no field/],
    [{ slot: "/account/0" }, "/slot", /has no field/],
    [{ value: "the bakery" }, "/value", /must match/],
    [{ slot: "/amount", value: "80" }, "/value", /must be number/],
    [{ tool: "order", slot: "/lines/1/sku", value: "too long" }, "/value", /more than 4/],
  ])("%j is refused", async (changes, pointer, detail) => {
    const { errors } = bodyOf(await app.olga.post("/presets", { ...preset, ...changes }), 422);
    expect(errors).toEqual([{ pointer, detail: expect.stringMatching(detail) }]);
  });

  test("a field in a list can have one", async () => {
    const saved = await app.olga.post("/presets", { tool: "order", slot: "/lines/1/sku", value: "A-1" });
    expect(bodyOf(saved, 201)).toMatchObject({ user: null, consentedBy: "olga@example.com" });
  });

  test("withdrawing it holds the calls that rested on it", async () => {
    const { id } = bodyOf(await app.olga.post("/presets", preset), 201);
    const execution = await submit(guessedPayment({ user: "emma", arguments: { amount: 80 } }));
    expect(execution.status).toBe("cleared");
    for (const who of [app.bot, app.audrey]) bodyOf(await who.delete(`/presets/${id}`), 403);
    bodyOf(await app.olga.delete(`/presets/${id}`));
    bodyOf(await app.olga.delete(`/presets/${id}`), 404);
    expect(bodyOf(await app.bot.get(`/executions/${execution.id}`)).unknowns).toEqual(["/account"]);
  });

  test("an auditor saves none, and an agent lists none", async () => {
    bodyOf(await app.audrey.post("/presets", preset), 403);
    bodyOf(await app.bot.get("/presets"), 403);
    bodyOf(await app.nobody.get("/presets"), 401);
  });
});
