import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { SYSTEM } from "../ledger/append-entry";
import { loadForChange } from "./load-execution";
import { recordChange } from "./record-change";
import { OPEN_STATUSES, statusAt } from "./stored";

const AT_A_TIME = 200;

/** How many due rows were refused since the last round began. They stay due, and must not stand before the others. */
const refusedSoFar = new WeakMap<App, number>();

async function recordExpiry(tx: Transaction, id: string): Promise<void> {
  const execution = await loadForChange(tx, SYSTEM, id);
  if (execution.row.status === "expired" || statusAt(execution.row, tx.now) !== "expired") return;
  await recordChange(tx, execution, { type: "expired", actor: SYSTEM }, { status: "expired", waitingFor: null });
}

/** An execution expires without this. Recording it puts it in the history, and keeps the set of open rows small. */
export async function recordExpiries(app: App): Promise<void> {
  const skip = refusedSoFar.get(app) ?? 0;
  const due = await app.db.prisma.execution.findMany({
    where: { status: { in: OPEN_STATUSES }, expiresAt: { lte: new Date().toISOString() } },
    orderBy: [{ expiresAt: "asc" }, { seq: "asc" }],
    select: { id: true },
    skip,
    take: AT_A_TIME,
  });
  const endings = await Promise.allSettled(due.map(({ id }) => app.transaction((tx) => recordExpiry(tx, id))));
  const errors = endings.flatMap((ending): unknown[] => (ending.status === "rejected" ? [ending.reason] : []));
  refusedSoFar.set(app, due.length < AT_A_TIME ? 0 : skip + errors.length);

  // One that does not match the ledger is left for `paraaf audit verify` to name.
  const unexpected = errors.find((error) => !(error instanceof ParaafError && error.code === "conflict"));
  if (unexpected) throw unexpected;
}
