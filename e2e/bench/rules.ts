import { startShop } from "../support/instances";
import { guessedPayment } from "../support/shop";
import { bodyOf } from "../support/caller";
import { load, percentile, timed, type Figure } from "./load";

const SAVES = 40;

async function shopWithPending(count: number) {
  const shop = await startShop();
  const call = { url: `${shop.origin}/api/v1/executions`, headers: shop.bot.credentials };
  await load(count, () => ({ ...call, body: JSON.stringify(guessedPayment()) }));
  const { counts } = bodyOf(await shop.admin.get("/queue"));
  if (counts.all !== count) throw new Error(`${counts.all} calls are pending, not ${count}.`);
  // So that neither is the warmer for its seeding.
  await shop.kill("SIGTERM");
  await shop.start();
  return shop;
}

export async function measureRules(): Promise<Figure[]> {
  const shops = [await shopWithPending(100), await shopWithPending(10_000)];
  const times: number[][] = [[], []];
  for (let save = 0; save < SAVES; save++) {
    const rules = [{ id: "unrelated", tool: "find_supplier", deny: `Not today (${save})` }];
    for (const [side, { admin }] of shops.entries()) {
      times[side]!.push(await timed(async () => bodyOf(await admin.put("/rules", { rules }))));
    }
  }
  await Promise.all(shops.map((shop) => shop.stop()));
  const [few, many] = times.map((each) => percentile(each.slice(SAVES / 2), 0.5)) as [number, number];
  return [
    {
      measure: "saving an unrelated rule with 10,000 calls pending, against 100",
      result: `${(many / few).toFixed(2)} times (${many.toFixed(1)} against ${few.toFixed(1)} ms)`,
      target: "at most 3 times",
      met: many / few <= 3,
    },
  ];
}
