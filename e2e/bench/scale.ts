import { bodyOf } from "../support/caller";
import { startShop, type Shop } from "../support/instances";
import { guessedPayment } from "../support/shop";
import { paymentOf, turn } from "./conversation";
import { load, percentile, send, type Figure } from "./load";
import { multiplyHistory } from "./multiply-history";

const ENDED = 9800;
const PENDING = 200;
const TOTAL = 1_000_000;
const SAMPLES = 200;

async function seed(shop: Shop) {
  const url = `${shop.origin}/api/v1/executions`;
  const headers = shop.bot.credentials;
  const ids: string[] = [];
  let n = 0;
  const submission = () => ({ url, headers, body: JSON.stringify(paymentOf(++n, undefined, turn(n, 4))) });
  await load(ENDED, submission, (reply) => ids.push(JSON.parse(reply.toString()).id));
  for (const step of ["claim", "outcome"]) {
    const left = [...ids];
    await load(ENDED, () => ({ url: `${url}/${left.pop()}/${step}`, headers, body: '{"status": "succeeded"}' }));
  }
  await load(PENDING, () => ({ url, headers, body: JSON.stringify(guessedPayment()) }));
}

const PATHS = {
  "the queue": () => "/queue?view=mine",
  "a search by value": (sample: number) => `/executions?q=inv-${1 + ((sample * 37) % ENDED)}`,
  "the reports": () => "/reports",
};

/** The median milliseconds of each, on a server that has just started and been warmed up alike. */
async function timeEach(shop: Shop) {
  await shop.start();
  const medians: Record<string, number> = {};
  for (const [name, path] of Object.entries(PATHS)) {
    const times = [];
    for (let sample = 0; sample < 2 * SAMPLES; sample++) {
      const started = performance.now();
      await send({ url: `${shop.origin}/api/v1${path(sample)}`, headers: shop.admin.credentials });
      times.push(performance.now() - started);
    }
    medians[name] = percentile(times.slice(SAMPLES), 0.5);
  }
  const found = bodyOf(await shop.admin.get("/executions?q=inv-77")).items.length;
  if (found !== 1) throw new Error(`The search finds ${found} executions, not one.`);
  await shop.kill("SIGTERM");
  return medians;
}

export async function measureScale(): Promise<Figure[]> {
  const shop = await startShop();
  await seed(shop);
  await shop.kill("SIGTERM");
  const small = await timeEach(shop);
  const total = multiplyHistory(shop.dataDir, Math.ceil((TOTAL - ENDED - PENDING) / ENDED));
  const large = await timeEach(shop);
  await shop.stop();
  return Object.keys(PATHS).map((name) => {
    const ratio = large[name]! / small[name]!;
    const isReport = name === "the reports";
    return {
      measure: `${name}, at ${total} executions against ${ENDED + PENDING}`,
      result: `${ratio.toFixed(2)} times (${large[name]!.toFixed(1)} against ${small[name]!.toFixed(1)} ms)`,
      target: isReport ? "under 2 s" : "at most twice the time",
      met: isReport ? large[name]! < 2000 : ratio <= 2,
    };
  });
}
