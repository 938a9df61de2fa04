import { findPostgresql, startCluster } from "@/lib/tooling/postgresql.js";
import { newDatabase } from "../support/database";
import { startInstance, startShop, type Shop } from "../support/instances";
import { paymentOf } from "./conversation";
import { load, type Figure } from "./load";
import { startBaseline } from "./start-baseline";
import { takeTurns } from "./turns";

const CALLS = { submit: 500, read: 1000 };

let n = 0;
const body = () => JSON.stringify(paymentOf(++n));

/** One round of submissions, spread over these instances. */
function submit({ bot, origin }: Shop, origins = [origin], onReply?: (reply: Buffer) => void) {
  const call = () => ({
    url: `${origins[n % origins.length]}/api/v1/executions`,
    headers: { ...bot.credentials, "idempotency-key": `key-${n}` },
    body: body(),
  });
  return load(CALLS.submit, call, onReply);
}

/** Gives the ids of a first round, all of which must have cleared. */
async function seed(shop: Shop) {
  const ids: string[] = [];
  await submit(shop, undefined, (reply) => {
    const { id, status } = JSON.parse(reply.toString());
    if (status !== "cleared") throw new Error(`The benchmark's call is ${status}, not cleared.`);
    ids.push(id);
  });
  return ids;
}

export async function measureSubmit(): Promise<Figure[]> {
  const [baseline, shop] = [await startBaseline(), await startShop()];
  await seed(shop);
  const compare = await takeTurns({
    ours: () => submit(shop),
    theirs: () => load(CALLS.submit, () => ({ url: `${baseline.origin}/item`, body: body() })),
  });
  await Promise.all([shop.stop(), baseline.stop()]);
  const { ratio, result } = compare("ours", "theirs");
  return [{ measure: "submit on SQLite, against the baseline", result, target: "1.5 times", met: ratio >= 1.5 }];
}

export async function measureRead(): Promise<Figure[]> {
  const [baseline, shop] = [await startBaseline(), await startShop()];
  const ids = await seed(shop);
  await load(ids.length, () => ({ url: `${baseline.origin}/item`, body: body() }));
  const headers = shop.bot.credentials;
  const compare = await takeTurns({
    ours: () => load(CALLS.read, () => ({ url: `${shop.origin}/api/v1/executions/${ids[++n % ids.length]}`, headers })),
    theirs: () => load(CALLS.read, () => ({ url: `${baseline.origin}/item?seq=${1 + (++n % ids.length)}` })),
  });
  await Promise.all([shop.stop(), baseline.stop()]);
  const { ratio, result } = compare("ours", "theirs");
  return [{ measure: "read one execution, against the baseline", result, target: "2.5 times", met: ratio >= 2.5 }];
}

export async function measurePostgresql(): Promise<Figure[]> {
  const programs = findPostgresql();
  if (!programs) throw new Error("PostgreSQL's programs were not found. Install it, or put initdb on PATH.");
  const cluster = await startCluster(programs);
  const [embedded, first] = [await startShop(), await startShop(await newDatabase(cluster.url))];
  const second = await startInstance(first);
  await seed(first);
  // The first instance serves two sides, so the second would otherwise be the colder.
  for (let round = 0; round < 4; round++) await submit(first, [second.origin]);
  const compare = await takeTurns({
    sqlite: () => submit(embedded),
    one: () => submit(first),
    two: () => submit(first, [first.origin, second.origin]),
  });
  await Promise.all([embedded.stop(), first.stop(), second.stop()]);
  cluster.remove();
  const [one, two] = [compare("one", "sqlite"), compare("two", "one")];
  return [
    { measure: "submit on PostgreSQL, against SQLite", result: one.result, target: "0.5 times", met: one.ratio >= 0.5 },
    { measure: "the same with two instances, against one", result: two.result, target: "1 time", met: two.ratio >= 1 },
  ];
}
