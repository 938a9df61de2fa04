import type { Approval } from "@/lib/core/facts";
import type { Prisma } from "../db/rows";
import type { Transaction } from "../db/write-queue";

export function approvalRow(executionId: string, position: number, approval: Approval): Prisma.ApprovalCreateInput {
  const { kind, by, at, voidedAt } = approval;
  // The slot is JSON too, since a pointer may hold any character.
  const pair = { slot: JSON.stringify(approval.slot), value: JSON.stringify(approval.value) };
  return { executionId, position, kind, ...pair, by, at, voidedAt, adoptedDraft: approval.adoptedDraft ?? false };
}

/** Adds the new approvals as rows, and marks those that have become void. */
export async function storeApprovals(
  tx: Transaction,
  executionId: string,
  before: Approval[],
  after: Approval[],
): Promise<void> {
  const added = after.map((approval, position) => approvalRow(executionId, position, approval)).slice(before.length);
  if (added.length > 0) await tx.prisma.approval.createMany({ data: added });
  for (const [position, { voidedAt }] of after.slice(0, before.length).entries()) {
    if (voidedAt === before[position]?.voidedAt) continue;
    await tx.prisma.approval.updateMany({ where: { executionId, position }, data: { voidedAt } });
  }
}
