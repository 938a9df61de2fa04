import { startShop } from "../support/instances";
import { paymentOf } from "./conversation";
import { load, percentile, type Figure } from "./load";
import { startBaseline } from "./start-baseline";

const ROUNDS = 5;
const CALLS = { submit: 3000, read: 6000 };

/** The two sides take turns, so that a slow spell of the machine hits both. The first round only warms up. */
async function compare(calls: number, ours: () => Promise<number>, theirs: () => Promise<number>) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) rounds.push({ ours: await ours(), theirs: await theirs() });
  const median = (pick: (round: { ours: number; theirs: number }) => number) =>
    percentile(rounds.slice(1).map(pick), 0.5);
  const ratio = median(({ ours, theirs }) => ours / theirs);
  const rates = `${Math.round(median(({ ours }) => ours))} against ${Math.round(median(({ theirs }) => theirs))} a second`;
  return { ratio, result: `${ratio.toFixed(2)} times (${rates}; ${ROUNDS} rounds of ${calls})` };
}

export async function measureThroughput(): Promise<Figure[]> {
  const baseline = await startBaseline();
  const shop = await startShop();
  const url = `${shop.origin}/api/v1/executions`;
  const headers = shop.bot.credentials;
  let n = 0;
  const body = () => JSON.stringify(paymentOf(++n));

  const ids: string[] = [];
  await load(
    500,
    () => ({ url, headers, body: body() }),
    (reply) => {
      const { id, status } = JSON.parse(reply.toString());
      if (status !== "cleared") throw new Error(`The benchmark's call is ${status}, not cleared.`);
      ids.push(id);
    },
  );

  const submit = await compare(
    CALLS.submit,
    () => load(CALLS.submit, () => ({ url, headers: { ...headers, "idempotency-key": `key-${n}` }, body: body() })),
    () => load(CALLS.submit, () => ({ url: `${baseline.origin}/item`, body: body() })),
  );
  const read = await compare(
    CALLS.read,
    () => load(CALLS.read, () => ({ url: `${url}/${ids[++n % ids.length]}`, headers })),
    () => load(CALLS.read, () => ({ url: `${baseline.origin}/item?seq=${1 + (++n % ids.length)}` })),
  );
  await Promise.all([shop.stop(), baseline.stop()]);
  return [
    {
      measure: `submit ${body().length} bytes`,
      result: submit.result,
      target: "1.5 times the baseline",
      met: submit.ratio >= 1.5,
    },
    { measure: "read one execution", result: read.result, target: "2.5 times the baseline", met: read.ratio >= 2.5 },
  ];
}
