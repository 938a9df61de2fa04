import type { App } from "../app";

const KEPT_MILLISECONDS = 7 * 86_400_000;
const AT_A_TIME = 500;

/** Deliveries that have ended are a log, not a record: the ledger has what happened. */
export async function pruneDeliveries(app: App, stopping: AbortSignal): Promise<void> {
  const where = { dueAt: null, createdAt: { lt: new Date(Date.now() - KEPT_MILLISECONDS).toISOString() } };
  while (!stopping.aborted) {
    const old = await app.db.prisma.delivery.findMany({ where, select: { id: true }, take: AT_A_TIME });
    if (old.length === 0) return;
    await app.transaction((tx) => tx.prisma.delivery.deleteMany({ where: { id: { in: old.map(({ id }) => id) } } }));
  }
}
