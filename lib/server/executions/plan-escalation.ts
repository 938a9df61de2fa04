import type { Judgement } from "@/lib/core/case";
import type { ExecutionRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";

/** Notes when the next approval that is still wanted escalates. */
export async function planEscalation(tx: Transaction, row: ExecutionRow, { slots }: Judgement): Promise<void> {
  const instants = slots.flatMap(({ state, approval }) => (state === "unconfirmed" && approval?.escalate?.at) || []);
  const [dueAt] = instants.filter((at) => at > tx.now).sort();
  if (row.waitingFor === null || dueAt === undefined) return;
  const where = { executionId: row.id };
  await tx.prisma.escalation.upsert({ where, create: { ...where, dueAt }, update: { dueAt } });
}
