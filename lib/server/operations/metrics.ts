import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { App } from "../app";

const registry = new Registry();

const requests = new Histogram({
  name: "paraaf_http_request_duration_seconds",
  help: "API requests, by declared route. A long poll counts for as long as it was parked.",
  labelNames: ["method", "route", "status"],
  buckets: [0.005, 0.025, 0.1, 0.5, 2, 10, 60],
  registers: [registry],
});

const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers: [registry] });
const pending = gauge("paraaf_executions_pending", "Executions that wait for a decision, on all instances.");
const running = gauge(
  "paraaf_executions_running",
  "Executions that were claimed and have no outcome, on all instances.",
);
const oldest = gauge("paraaf_oldest_pending_seconds", "How long ago the oldest pending execution was submitted.");
const entries = gauge("paraaf_ledger_entries", "The length of the ledger.");
const polls = gauge("paraaf_parked_polls", "Long polls that wait on this instance.");
const working = gauge("paraaf_workers_busy", "Worker threads that are judging a large call, on this instance.");
const queued = gauge("paraaf_workers_queue", "Large requests that wait for their turn, on this instance.");
const unsent = gauge("paraaf_outbox_waiting", "Notifications that are still to be delivered, on all instances.");
const oldestUnsent = gauge("paraaf_outbox_oldest_seconds", "How long ago the oldest of those was queued.");

export const pollRechecks = new Counter({
  name: "paraaf_poll_rechecks_total",
  help: "Long polls that learned of a change by their slow re-check, because no wake-up reached them.",
  registers: [registry],
});

export const conflicts = new Counter({
  name: "paraaf_judgement_conflicts_total",
  help: "Judgements that were made again, because something that they read had changed before the commit.",
  registers: [registry],
});

let collectsProcess = false;

export function countRequest(method: string, route: string, status: number, seconds: number): void {
  requests.observe({ method, route, status }, seconds);
}

function secondsSince(instant: string | null): number {
  return instant === null ? 0 : Math.max(0, Date.now() - Date.parse(instant)) / 1000;
}

/** In Prometheus's text format. The process's own figures cost a little, so they start with the first scrape. */
export async function readMetrics({ db: { prisma }, changes, workers }: App): Promise<string> {
  if (!collectsProcess) collectDefaultMetrics({ register: registry });
  collectsProcess = true;

  const where = { status: "pending", expiresAt: { gt: new Date().toISOString() } };
  const queue = await prisma.execution.aggregate({ where, _count: true, _min: { createdAt: true } });
  pending.set(queue._count);
  oldest.set(secondsSince(queue._min.createdAt));
  running.set(await prisma.execution.count({ where: { status: "running" } }));
  entries.set((await prisma.ledgerHead.findFirst())?.seq ?? 0);
  const outbox = await prisma.delivery.aggregate({
    where: { dueAt: { not: null } },
    _count: true,
    _min: { createdAt: true },
  });
  unsent.set(outbox._count);
  oldestUnsent.set(secondsSince(outbox._min.createdAt));
  working.set(workers.turns.count().working);
  queued.set(workers.turns.count().waiting + workers.intake.count().waiting);
  polls.set(changes.waiting());
  return registry.metrics();
}
