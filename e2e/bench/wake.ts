import { findPostgresql, startCluster } from "@/lib/tooling/postgresql.js";
import { bodyOf } from "../support/caller";
import { startInstance, startShop, untilParked, type Shop } from "../support/instances";
import { guessedPayment, SUPPLIER } from "../support/shop";
import { load, percentile, send, type Figure } from "./load";

const PARKED = 2000;
const REVIEWS = 500;

/** Timed from sending the review, which comes before it is stored, so the figure errs on the high side. */
async function measureOn(name: string, shop: Shop, polled: Pick<Shop, "origin" | "admin">): Promise<Figure[]> {
  const headers = shop.bot.credentials;
  const ids: string[] = [];
  const submission = { url: `${shop.origin}/api/v1/executions`, headers, body: JSON.stringify(guessedPayment()) };
  await load(
    PARKED + REVIEWS,
    () => submission,
    (reply) => ids.push(JSON.parse(reply.toString()).id),
  );

  async function poll(id: string) {
    const call = { url: `${polled.origin}/api/v1/executions/${id}?wait=55`, headers };
    for (let tries = 0; tries < 5; tries++) {
      if (JSON.parse((await send(call)).toString()).status === "cleared") return performance.now();
    }
    return Infinity;
  }
  // The polls that are never woken end when their server does.
  const polls = ids.map((id) => poll(id).catch(() => Infinity));
  await untilParked(polled.admin, ids.length);

  const times = [];
  const body = JSON.stringify({ judgement: 1, answers: [{ slot: "/account", value: SUPPLIER }] });
  for (const [index, id] of ids.slice(0, REVIEWS).entries()) {
    const sent = performance.now();
    await send({ url: `${shop.origin}/api/v1/executions/${id}/reviews`, headers: shop.admin.credentials, body });
    times.push((await polls[index]!) - sent);
  }
  const metrics = bodyOf(await polled.admin.get("/metrics"));
  const megabytes = Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)![1]) / 1e6;
  const p99 = percentile(times, 0.99);
  const result = `p99 ${p99.toFixed(0)} ms (median ${percentile(times, 0.5).toFixed(0)} ms; ${REVIEWS} reviews)`;
  return [
    { measure: `review to waiting agent, ${name}`, result, target: "p99 under 100 ms", met: p99 < 100 },
    {
      measure: `memory with ${PARKED} parked polls, ${name}`,
      result: `${megabytes.toFixed(0)} MB`,
      target: "under 400 MB",
      met: megabytes < 400,
    },
  ];
}

/** With the console loaded, as an instance really runs. */
const WHOLE = { PARAAF_API_ONLY: "0" };

export async function measureWake(): Promise<Figure[]> {
  const single = await startShop(WHOLE);
  await fetch(single.origin);
  const figures = await measureOn("SQLite", single, single);
  await single.stop();

  const programs = findPostgresql();
  if (!programs) throw new Error("PostgreSQL's programs were not found.");
  const cluster = await startCluster(programs);
  const first = await startShop({ ...WHOLE, DATABASE_URL: cluster.url });
  const second = await startInstance(first);
  await fetch(second.origin);
  figures.push(...(await measureOn("PostgreSQL, across two instances", first, second)));
  await Promise.all([first.stop(), second.stop()]);
  cluster.remove();
  return figures;
}
