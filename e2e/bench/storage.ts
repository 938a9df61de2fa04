import { bodyOf } from "../support/caller";
import { startShop } from "../support/instances";
import { paymentOf, turn } from "./conversation";
import type { Figure } from "./load";

/** Several conversations, so that whole pages of 4 KB do not blur the figure. */
const CONVERSATIONS = 5;

async function bytesFor(calls: number) {
  const shop = await startShop();
  const size = async () =>
    (await shop.sql("SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size"))[0].bytes;
  const empty = await size();
  for (let thread = 0; thread < CONVERSATIONS; thread++) {
    const messages: object[] = [];
    for (let n = 1; n <= calls; n++) {
      messages.push(...turn(n, 4));
      const { id } = bodyOf(await shop.bot.post("/executions", paymentOf(n, `thread-${thread}`, messages)), 201);
      bodyOf(await shop.bot.post(`/executions/${id}/claim`));
      bodyOf(await shop.bot.post(`/executions/${id}/outcome`, { status: "succeeded" }));
    }
  }
  const bytes = ((await size()) - empty) / CONVERSATIONS;
  await shop.stop();
  return bytes;
}

export async function measureStorage(): Promise<Figure[]> {
  const [short, long] = [await bytesFor(20), await bytesFor(200)];
  const result = `${(long / short).toFixed(1)} times (${Math.round(long / 1000)} against ${Math.round(short / 1000)} KB)`;
  return [{ measure: "storage of 200 calls against 20", result, target: "at most 12 times", met: long / short <= 12 }];
}
