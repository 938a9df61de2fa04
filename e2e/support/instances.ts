import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll } from "vitest";
import { startCluster } from "@/lib/tooling/postgresql.js";
import { bodyOf, createCaller, type ApiCaller } from "./caller";
import { newDatabase } from "./database";
import { startParaaf } from "./paraaf";
import { freePort, serveParaaf, type Environment } from "./process";
import { shopTools } from "./shop";

const programs = process.env.PARAAF_TEST_POSTGRESQL_BIN;

/** `npm test` names PostgreSQL's programs where it finds them, and says so where it does not. */
export const HAS_POSTGRESQL = Boolean(programs);
export const DIALECTS = HAS_POSTGRESQL ? ["sqlite", "postgresql"] : ["sqlite"];

/** A cluster for this test file alone, which it may crash. */
export function ownCluster() {
  let cluster: Awaited<ReturnType<typeof startCluster>> | undefined;
  beforeAll(async () => {
    if (programs) cluster = await startCluster(programs);
  });
  afterAll(() => cluster?.remove());
  return {
    crash: () => cluster!.crash(),
    start: () => cluster!.start(),
    database: async (dialect: string) => (dialect === "sqlite" ? { DATABASE_URL: "" } : newDatabase(cluster!.url)),
  };
}

export async function startShop(env: Environment = {}) {
  const paraaf = await startParaaf({ keys: { bot: "agent" }, env });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", { tools: shopTools }));
  return paraaf;
}

export type Shop = Awaited<ReturnType<typeof startShop>>;

/** One more instance of an install, with the same key and the same session. */
export async function startInstance(shop: Shop, changes: Environment = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = await serveParaaf({ ...shop.env, PORT: `${port}`, PARAAF_URL: shop.origin, ...changes });
  const as = ({ credentials }: ApiCaller) => createCaller(origin, credentials);
  async function stop() {
    server.child.kill("SIGKILL");
    await server.closed;
  }
  return { origin, bot: as(shop.bot), admin: as(shop.admin), stop };
}

/** Waits for a state, not for a time. The test's own time-out bounds it. */
export async function until(holds: () => Promise<boolean> | boolean) {
  for (let tries = 0; tries < 2400; tries++) {
    if (await holds()) return;
    await sleep(25);
  }
  throw new Error(`This never came true: ${holds}`);
}

export function untilParked(admin: ApiCaller, polls: number) {
  return until(async () => bodyOf(await admin.get("/metrics")).includes(`paraaf_parked_polls ${polls}\n`));
}
