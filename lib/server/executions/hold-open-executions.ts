import type { Actor } from "@/lib/contract/history";
import { rejudge } from "@/lib/core/steps/rejudge";
import type { App } from "../app";
import type { Plan } from "../plans/plan";
import { changeExecution, planChange } from "./change-execution";
import { loadCase, toRecorded } from "./load-case";
import { loadForChange } from "./load-execution";
import { isOpenAt, OPEN_STATUSES, type WholeExecution } from "./stored";

export const HOLD: Plan<{ actor: Actor; id: string }, { execution: WholeExecution; waits: boolean }> = {
  name: "hold",
  async run(view, { actor, id }) {
    const stored = await loadForChange(view, actor, id);
    if (!isOpenAt(stored.row, view.now)) return { execution: stored, waits: false };
    const named = await loadCase(view, stored);
    const approvals = named.facts.approvals.map((approval) =>
      approval.slot === "confirm:repeat" ? { ...approval, voidedAt: approval.voidedAt ?? view.now } : approval,
    );
    const judged = toRecorded(named, rejudge({ ...named, facts: { ...named.facts, approvals, repeat: true } }));
    const execution = planChange(view, stored, { type: "rejudged", actor, judged });
    return { execution, waits: execution.row.status === "pending" };
  },
};

/**
 * What is open in a backup may have run after that was made. So each is marked as a repeat, which takes a new
 * approval from a person. Gives how many now wait.
 */
export async function holdOpenExecutions(app: App, actor: Actor): Promise<number> {
  const open = await app.db.prisma.execution.findMany({
    where: { status: { in: OPEN_STATUSES }, shadow: 0 },
    select: { id: true },
  });
  let waiting = 0;
  for (const { id } of open) {
    if ((await changeExecution(app, { plan: HOLD, input: { actor, id }, caller: actor })).waits) waiting++;
  }
  return waiting;
}
