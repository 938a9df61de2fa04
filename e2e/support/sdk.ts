// What the SDK's tests share: a server with the shop's tools, and the model's side of a payment.
import { afterAll, beforeAll, vi } from "vitest";
import type { Execution } from "@/lib/contract/execution";
import { guard, ParaafClient, type GuardOptions } from "@/lib/sdk/index";
import { bodyOf } from "./caller";
import { startParaaf, type Paraaf } from "./paraaf";
import { PYTHON_MODE, pythonGuard } from "./python-guard";
import { GUESS, review, shopTools, SUPPLIER, user } from "./shop";

const intent = { action: "Transfer", timing: "right now" };

export const SAID = {
  messages: [user(`Transfer 80 euro to ${SUPPLIER} right now.`)],
  input: { account: SUPPLIER, amount: 80, paraaf: { intent } },
};
export const GUESSED = {
  messages: [user("Transfer 80 euro to the bakery right now.")],
  input: { account: GUESS, amount: 80, paraaf: { intent } },
};

/** Starts a server for this test file. */
export function useShop() {
  const settings = new WeakMap<ParaafClient, object>();
  const shop = {
    paraaf: null as unknown as Paraaf<"bot">,
    client: null as unknown as ParaafClient,

    newClient(options = {}) {
      const given = { url: shop.paraaf.origin, apiKey: shop.paraaf.bot.key, ...options };
      const client = new ParaafClient(given);
      settings.set(client, given);
      return client;
    },

    /** A guarded pay_supplier in a conversation of its own, which does not wait unless it is told to. */
    guarded(options: Partial<GuardOptions> = {}, tool = {}) {
      const execute = vi.fn((args) => ({ paid: args }));
      const conversation = crypto.randomUUID();
      const defaults = { client: shop.client, provider: "shop", conversation, waitSeconds: 0 };
      const given = [
        { ...shopTools[0], execute, ...tool },
        { ...defaults, ...options },
      ] as const;
      const guarded = PYTHON_MODE ? pythonGuard(...given, settings.get(given[1].client)!) : guard(...given);
      return Object.assign(guarded, { execute, conversation });
    },

    /** Waits until this many calls of a conversation are pending. */
    pending: (conversation: string, count = 1): Promise<Execution[]> =>
      vi.waitUntil(
        async () => {
          const { items } = await shop.client.list({ conversation, status: "pending" });
          return items.length === count && items;
        },
        { timeout: 30_000 },
      ),

    async answer(execution: Execution | null, answer: Record<string, unknown> = { "/account": SUPPLIER }) {
      return bodyOf(await review(shop.paraaf.admin, execution!, { answer }));
    },

    async reject(execution: Execution | null, reason = "Not this month") {
      return bodyOf(await shop.paraaf.admin.post(`/executions/${execution!.id}/reject`, { reason }));
    },
  };
  beforeAll(async () => {
    shop.paraaf = await startParaaf({ keys: { bot: "agent" } });
    shop.client = shop.newClient();
    bodyOf(await shop.paraaf.admin.put("/providers/shop/tools", shopTools));
  });
  afterAll(() => shop.paraaf?.stop());
  return shop;
}
