import { bodyOf } from "../support/caller";
import { startShop, type Shop } from "../support/instances";
import { paymentOf, turn } from "./conversation";
import type { Figure } from "./load";
import { longConversation } from "./long-conversation";

/** Several conversations, so that whole pages of 4 KB do not blur the figure. */
const CONVERSATIONS = 5;

/** By how many bytes the database grows. */
async function growthBy(work: (shop: Shop) => Promise<void>) {
  const shop = await startShop();
  const size = async () =>
    (await shop.sql("SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size"))[0].bytes;
  const empty = await size();
  await work(shop);
  const bytes = (await size()) - empty;
  await shop.stop();
  return bytes;
}

async function converse(shop: Shop, calls: number) {
  for (let thread = 0; thread < CONVERSATIONS; thread++) {
    const messages: object[] = [];
    for (let n = 1; n <= calls; n++) {
      messages.push(...turn(n, 4));
      const { id } = bodyOf(await shop.bot.post("/executions", paymentOf(n, `thread-${thread}`, messages)), 201);
      bodyOf(await shop.bot.post(`/executions/${id}/claim`));
      bodyOf(await shop.bot.post(`/executions/${id}/outcome`, { status: "succeeded" }));
    }
  }
}

export async function measureStorage(): Promise<Figure[]> {
  const bytesFor = async (calls: number) => (await growthBy((shop) => converse(shop, calls))) / CONVERSATIONS;
  const [short, long] = [await bytesFor(20), await bytesFor(200)];
  const result = `${(long / short).toFixed(1)} times (${Math.round(long / 1000)} against ${Math.round(short / 1000)} KB)`;
  return [{ measure: "storage of 200 calls against 20", result, target: "at most 12 times", met: long / short <= 12 }];
}

/** `edit` gives what the host sends of its history, at each of 15 calls. */
function bytesWith(edit: (messages: object[], call: number) => object[]) {
  return growthBy(async (shop) => {
    const conversation = longConversation(0);
    for (let call = 0; call < 15; call++) {
      bodyOf(await shop.bot.post("/executions", conversation.body(edit(conversation.messages, call))), 201);
      conversation.grow();
    }
  });
}

export async function measureEdits(): Promise<Figure[]> {
  const system = (minute: number) => ({
    role: "system",
    content: `You pay a shop's suppliers. It is 09:${10 + minute}.`,
  });
  const same = await bytesWith((messages) => [system(0), ...messages]);
  const edited = {
    "whose system prompt changes": await bytesWith((messages, call) => [system(call), ...messages]),
    "in a sliding window": await bytesWith((messages, call) => [system(0), ...messages.slice(2 * call)]),
  };
  return Object.entries(edited).map(([how, bytes]) => ({
    measure: `storage for 15 calls ${how}, against 15 that only add messages`,
    result: `${(bytes / same).toFixed(2)} times (${Math.round(bytes / 1000)} against ${Math.round(same / 1000)} KB)`,
    target: "at most 1.2 times",
    met: bytes / same <= 1.2,
  }));
}
