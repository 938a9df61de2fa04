import { inspect } from "node:util";
import { decodeJwt } from "jose";
import { describe, expect, test, vi } from "vitest";
import { GUESSED, SAID, useShop } from "@/e2e/support/sdk";
import { guessedPayment, payment, SUPPLIER, user } from "@/e2e/support/shop";
import { ParaafClient, verifyReceipt } from "@/lib/sdk/index";

const shop = useShop();

/** The server does its work, but its first reply on each path that writes is lost. */
function losingFirstReplies(): typeof fetch {
  const seen = new Set();
  return async (url, init) => {
    const response = await fetch(url, init);
    if (init!.method === "GET" || seen.has(url)) return response;
    seen.add(url);
    throw new TypeError("fetch failed");
  };
}

describe("the client", () => {
  test("keeps its keys over lost replies, so one execution runs once", async () => {
    const pay = shop.guarded({ client: shop.newClient({ fetch: losingFirstReplies() }) });
    const result = await pay.call(SAID.input, { ...SAID, conversation: undefined, user: "lossy" });
    expect(result).toMatchObject({ kind: "returned", execution: { status: "succeeded" } });
    expect((await shop.client.list({ user: "lossy" })).items).toHaveLength(1);
    expect(pay.execute).toHaveBeenCalledOnce();

    await shop.newClient({ fetch: losingFirstReplies() }).submit(payment({ user: "keyless" }));
    expect((await shop.client.list({ user: "keyless" })).items).toHaveLength(1);
  });

  test("does not send a revision twice", async () => {
    const { id } = await shop.client.submit(guessedPayment());
    const revising = shop.newClient({ fetch: losingFirstReplies() }).revise(id, { messages: [user("Hm")] });
    await expect(revising).rejects.toMatchObject({ code: "unreachable" });
    expect(await shop.client.messages(id)).toHaveLength(2);
  });

  test("waits as long as Retry-After says", async () => {
    const busy = Response.json({ code: "rate_limited", detail: "" }, { status: 429, headers: { "retry-after": "20" } });
    const replies = vi
      .fn()
      .mockResolvedValueOnce(busy)
      .mockResolvedValue(Response.json({ items: [] }));
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    try {
      const listing = shop.newClient({ fetch: replies }).tools();
      await vi.advanceTimersByTimeAsync(19_999);
      expect(replies).toHaveBeenCalledOnce();
      await vi.advanceTimersByTimeAsync(1);
      expect(await listing).toEqual([]);
    } finally {
      vi.useRealTimers();
    }
  });

  test("throws a refusal with its code and its place", async () => {
    await expect(shop.client.submit(payment({ locale: "not a tag" }))).rejects.toMatchObject({
      status: 422,
      code: "invalid_request",
      errors: [{ pointer: "/locale" }],
    });
  });

  test("passes on fields and codes that a later server adds", async () => {
    const later = async (url, init) => {
      const body = await (await fetch(url, init)).json();
      const slots = [{ id: "budget", kind: "forecast", reasons: [{ code: "over_budget" }] }];
      return Response.json({ ...body, priority: 3, slots });
    };
    expect(await shop.newClient({ fetch: later }).submit(payment())).toMatchObject({ priority: 3, status: "cleared" });
  });

  test("returns a pending execution when its time is up", async () => {
    const { id } = await shop.client.submit(guessedPayment());
    expect(await shop.client.wait(id, { seconds: 0.3 })).toMatchObject({ id, status: "pending" });
  });

  test("names a missing setting, and never shows its key", () => {
    expect(() => new ParaafClient({ url: "localhost:3000", apiKey: "a" })).toThrow("must start with http");
    expect(() => new ParaafClient({ url: shop.paraaf.origin, apiKey: "" })).toThrow("PARAAF_API_KEY");
    expect(inspect(shop.client, { depth: 9, showHidden: true })).not.toContain(shop.paraaf.bot.key);
  });

  test("keeps waiting through a kill and a restart", async () => {
    const spy = vi.fn(fetch);
    const pay = shop.guarded({ waitSeconds: 60, client: shop.newClient({ fetch: spy }) });
    const calling = pay.call(GUESSED.input, GUESSED);
    await vi.waitUntil(() => spy.mock.calls.some(([url]) => String(url).includes("wait=")), { timeout: 30_000 });
    await shop.paraaf.kill();
    await shop.paraaf.start();
    await shop.answer((await shop.pending(pay.conversation))[0]);
    expect(await calling).toMatchObject({ result: { paid: { account: SUPPLIER } } });
  });
});

describe("verifyReceipt", () => {
  async function claimed() {
    const { id } = await shop.client.submit(payment());
    const { receipt } = await shop.client.claim(id);
    const call = {
      url: shop.paraaf.origin,
      provider: "shop",
      tool: "pay_supplier",
      arguments: { amount: 80, account: SUPPLIER },
    };
    return { id, receipt, call };
  }

  test("accepts the claimed call once, by URL or with the keys at hand", async () => {
    const { id, receipt, call } = await claimed();
    const used = new Set();
    const consume = ({ execution }) => !used.has(execution) && Boolean(used.add(execution));
    const keys = await (await fetch(`${call.url}/.well-known/jwks.json`)).json();
    expect(await verifyReceipt(receipt, { ...call, consume })).toMatchObject({ execution: id, tool: "pay_supplier" });
    await expect(verifyReceipt(receipt, { ...call, url: undefined, keys, consume })).rejects.toMatchObject({
      code: "already_used",
    });
  });

  test.each([
    [{ tool: "pay_with_check" }, "wrong_tool"],
    [{ provider: "bank" }, "wrong_tool"],
    [{ arguments: { amount: 800, account: SUPPLIER } }, "wrong_arguments"],
    [{ keys: { keys: [] } }, "invalid"],
  ])("refuses %j without using the receipt up", async (change, code) => {
    const [{ receipt, call }, consume] = [await claimed(), vi.fn()];
    await expect(verifyReceipt(receipt, { ...call, ...change, consume })).rejects.toMatchObject({ code });
    expect(consume).not.toHaveBeenCalled();
  });

  test("refuses another receipt's signature, and an expired one", async () => {
    const [{ receipt, call }, other] = [await claimed(), await claimed()];
    const mixed = [...receipt.split(".").slice(0, 2), other.receipt.split(".")[2]].join(".");
    await expect(verifyReceipt(mixed, call)).rejects.toMatchObject({ code: "invalid" });
    vi.setSystemTime(decodeJwt(receipt).exp! * 1000 + 1000);
    await expect(verifyReceipt(receipt, call).finally(vi.useRealTimers)).rejects.toMatchObject({ code: "expired" });
  });
});
