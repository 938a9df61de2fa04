import type { Actor } from "@/lib/contract/history";
import { rejudge } from "@/lib/core/steps/rejudge";
import type { App } from "../app";
import { loadCase, toJudged } from "./load-case";
import { loadForChange } from "./load-execution";
import { recordChange } from "./record-change";
import { isOpenAt, OPEN_STATUSES } from "./stored";

/**
 * What is open in a backup may have run after that was made. So each is marked as a repeat, which takes a new
 * approval from a person. Gives how many now wait.
 */
export async function holdOpenExecutions(app: App, actor: Actor): Promise<number> {
  const open = await app.db.prisma.execution.findMany({
    where: { status: { in: OPEN_STATUSES }, shadow: 0 },
    select: { id: true },
  });
  const holdOne = ({ id }: { id: string }): Promise<boolean> =>
    app.transaction(async (tx) => {
      const execution = await loadForChange(tx, actor, id);
      if (!isOpenAt(execution.row, tx.now)) return false;
      const named = await loadCase(tx, execution);
      const approvals = named.facts.approvals.map((approval) =>
        approval.slot === "confirm:repeat" ? { ...approval, voidedAt: approval.voidedAt ?? tx.now } : approval,
      );
      const judged = toJudged(named, rejudge({ ...named, facts: { ...named.facts, approvals, repeat: true } }));
      return (await recordChange(tx, execution, { type: "rejudged", actor, judged })).row.status === "pending";
    });
  return (await Promise.all(open.map(holdOne))).filter(Boolean).length;
}
