import { startShop } from "../support/instances";
import { paymentOf } from "./conversation";
import { load, percentile, type Figure } from "./load";
import { startBaseline } from "./start-baseline";

const WARM_UP_ROUNDS = 10;
const ROUNDS = 40;
const CALLS = { submit: 500, read: 1000 };

/** The two sides take short turns, so that a slow spell of the machine hits both. */
async function compare(calls: number, ours: () => Promise<number>, theirs: () => Promise<number>) {
  const all = [];
  while (all.length < WARM_UP_ROUNDS + ROUNDS) all.push({ ours: await ours(), theirs: await theirs() });
  const rounds = all.slice(WARM_UP_ROUNDS);
  const ratios = rounds.map(({ ours, theirs }) => ours / theirs);
  const rateOf = (side: "ours" | "theirs") =>
    percentile(
      rounds.map((round) => round[side]),
      0.5,
    ).toFixed(0);
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => percentile(ratios, share).toFixed(2));
  const rates = `${rateOf("ours")} against ${rateOf("theirs")} a second`;
  return {
    ratio: percentile(ratios, 0.5),
    result: `${median} times (quartiles ${low} and ${high}; ${rates}; ${ROUNDS} rounds of ${calls})`,
  };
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
