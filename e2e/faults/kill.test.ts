import { expect, onTestFinished, test } from "vitest";
import { startShop } from "../support/instances";
import { until } from "../support/until";
import { DIALECTS, ownCluster } from "./cluster";
import { createTraffic } from "./traffic";

const ROUNDS = 20;
const cluster = ownCluster();

test.each(DIALECTS)(
  `${ROUNDS} kills under load on %s lose nothing that was acknowledged, and no claim is won twice`,
  { timeout: 400_000 },
  async (dialect) => {
    const shop = await startShop(await cluster.database(dialect));
    onTestFinished(() => shop.stop());
    const traffic = createTraffic(shop);

    for (let round = 0; round < ROUNDS; round++) {
      const goal = traffic.calls.size + 7 + ((round * 5) % 11);
      const stop = traffic.start();
      await until(() => traffic.calls.size >= goal);
      await Promise.all([shop.kill(), stop()]);
      await shop.start();
    }

    const calls = [...traffic.calls.values()];
    expect(calls.some(({ succeeded }) => succeeded)).toBe(true);
    expect(calls.some(({ succeeded }) => !succeeded)).toBe(true);
    expect(traffic.refusals).toEqual([]);
    await traffic.expectNothingLostOrDoubled();
  },
);
