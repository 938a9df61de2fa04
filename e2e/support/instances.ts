import { bodyOf, createCaller, type ApiCaller } from "./caller";
import { startParaaf } from "./paraaf";
import { freePort, serveParaaf, type Environment } from "./process";
import { shopTools } from "./shop";
import { until } from "./until";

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

export function untilParked(admin: ApiCaller, polls: number) {
  return until(async () => bodyOf(await admin.get("/metrics")).includes(`paraaf_parked_polls ${polls}\n`));
}
