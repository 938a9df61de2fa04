import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import { SYSTEM } from "../ledger/append-entry";
import { loadForChange } from "./load-execution";
import { recordChange } from "./record-change";
import { OPEN_STATUSES, statusAt } from "./stored";

const AT_A_TIME = 200;

/** An execution expires without this. Recording it puts it in the history, and keeps the set of open rows small. */
export async function recordExpiries(app: App): Promise<void> {
  const due = await app.db.prisma.execution.findMany({
    where: { status: { in: OPEN_STATUSES }, expiresAt: { lte: new Date().toISOString() } },
    select: { id: true },
    take: AT_A_TIME,
  });
  const recordOne = ({ id }: { id: string }): Promise<void> =>
    app
      .transaction(async (tx) => {
        const execution = await loadForChange(tx, SYSTEM, id);
        if (execution.row.status === "expired" || statusAt(execution.row, tx.now) !== "expired") return;
        await recordChange(tx, execution, { type: "expired", actor: SYSTEM }, { status: "expired", waitingFor: null });
      })
      .catch((error: unknown) => {
        // One that does not match the ledger is left for `paraaf audit verify` to name.
        if (!(error instanceof ParaafError && error.code === "conflict")) throw error;
      });
  await Promise.all(due.map(recordOne));
}
