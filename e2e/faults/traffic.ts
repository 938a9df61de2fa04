import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { bodyOf, type ApiCaller, type ApiReply } from "../support/caller";
import type { Shop } from "../support/instances";
import { guessedPayment, payment, review, SUPPLIER } from "../support/shop";

const WORKERS = 6;
const CALLS_A_WORKER = 2000;

/** Agents that do the whole job over and over, with a book of all that the server acknowledged. */
export function createTraffic(shop: Shop) {
  const calls = new Map<string, { answered?: true; wins: number; succeeded?: true }>();
  const refusals: ApiReply[] = [];

  /** Null where the server was not there. */
  async function attempt(request: Promise<ApiReply>) {
    const reply = await request.catch(() => null);
    if (reply && reply.status >= 500) refusals.push(reply);
    return reply && reply.status < 300 ? reply.body : null;
  }
  const claim = (bot: ApiCaller, id: string) =>
    bot.post(`/executions/${id}/claim`, {}, { "idempotency-key": randomUUID() });

  async function oneCall(guessed: boolean) {
    const execution = await attempt(
      shop.bot.post("/executions", (guessed ? guessedPayment : payment)({ conversation: randomUUID() })),
    );
    if (!execution) return;
    const call: NonNullable<ReturnType<typeof calls.get>> = { wins: 0 };
    calls.set(execution.id, call);
    if (guessed && (await attempt(review(shop.admin, execution, { answer: { "/account": SUPPLIER } }))))
      call.answered = true;
    const claims = await Promise.all([1, 2].map(() => attempt(claim(shop.bot, execution.id))));
    call.wins += claims.filter(Boolean).length;
    if (call.wins > 0 && (await attempt(shop.bot.post(`/executions/${execution.id}/outcome`, { status: "succeeded" }))))
      call.succeeded = true;
  }

  return {
    calls,
    refusals,
    /** Gives the function that stops it. */
    start() {
      let stopped = false;
      const workers = Array.from({ length: WORKERS }, async (_, worker) => {
        for (let count = 0; count < CALLS_A_WORKER && !stopped; count++) await oneCall((worker + count) % 2 === 0);
      });
      return () => {
        stopped = true;
        return Promise.all(workers);
      };
    },
    async expectNothingLostOrDoubled() {
      for (const [id, call] of calls) {
        const execution = bodyOf(await shop.bot.get(`/executions/${id}`));
        if (call.answered) expect(execution.arguments.account, id).toBe(SUPPLIER);
        if (call.succeeded) expect(execution.status, id).toBe("succeeded");
        if (call.wins > 0) expect(execution.claimedAt, id).not.toBeNull();
        if ((await claim(shop.bot, id)).status === 200) call.wins++;
        expect(call.wins, id).toBeLessThanOrEqual(1);
      }
      expect(await shop.cli(["audit", "verify"])).toMatchObject({ status: 0 });
    },
  };
}
