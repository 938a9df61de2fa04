import { setTimeout as sleep } from "node:timers/promises";
import { bodyOf } from "../support/caller";
import { startShop, type Shop } from "../support/instances";
import { paymentOf } from "./conversation";
import { peakMegabytesOf, percentile, send, timed, type Figure } from "./load";
import { longConversation } from "./long-conversation";

const AT_ONCE = 16;
const CONVERSATIONS = 9;

function submit(shop: Shop, body: string | Buffer, headers = shop.bot.credentials) {
  return send({ url: `${shop.origin}/api/v1/executions`, headers, body });
}

export async function measureFairness(): Promise<Figure[]> {
  const shop = await startShop();
  const { key } = bodyOf(await shop.admin.post("/keys", { name: "other", role: "agent" }), 201);
  let n = 0;
  const small = () => submit(shop, JSON.stringify(paymentOf(++n)), { authorization: `Bearer ${key}` });
  while (n < 200) await small();

  const bodies = Array.from({ length: AT_ONCE }, (_, seed) => Buffer.from(longConversation(seed).body()));
  let whole = 0;
  const large = timed(() => Promise.all(bodies.map((body) => submit(shop, body)))).then((taken) => (whole = taken));
  let worst = 0;
  while (whole === 0) {
    worst = Math.max(worst, await timed(small));
    await Promise.race([sleep(20), large]);
  }
  const peak = peakMegabytesOf(shop.pid());
  await shop.stop();
  return [
    {
      measure: `another agent's worst wait during ${AT_ONCE} calls of 5 MB, as a share of their whole time`,
      result: `${(worst / whole).toFixed(3)} (${worst.toFixed(0)} of ${whole.toFixed(0)} ms)`,
      target: "under 0.1",
      met: worst / whole < 0.1,
    },
    { measure: "the most memory meanwhile", result: `${peak} MB`, target: "under 700 MB", met: peak < 700 },
  ];
}

export async function measureNextCall(): Promise<Figure[]> {
  const shop = await startShop();
  const pairs: { first: number; next: number }[] = [];
  // The first pair starts the worker and warms it up, which would flatter the ratio.
  for (let seed = 0; seed <= CONVERSATIONS; seed++) {
    const conversation = longConversation(seed);
    const one = Buffer.from(conversation.body());
    conversation.grow();
    const two = Buffer.from(conversation.body());
    pairs.push({ first: await timed(() => submit(shop, one)), next: await timed(() => submit(shop, two)) });
  }
  await shop.stop();
  const median = (of: (pair: (typeof pairs)[0]) => number) => percentile(pairs.slice(1).map(of), 0.5);
  const [ratio, first, next] = [
    median((pair) => pair.next / pair.first),
    median((pair) => pair.first),
    median((pair) => pair.next),
  ];
  return [
    {
      measure: "the next call of a conversation of 2,000 messages, against the first",
      result: `${ratio.toFixed(2)} times (${next.toFixed(0)} against ${first.toFixed(0)} ms)`,
      target: "at most 0.3 times",
      met: ratio <= 0.3,
    },
  ];
}
