import type { Case } from "../case";
import type { Approval, Facts } from "../facts";

/** Voids in place and for good: a position in the list names one approval, and it stays on record. */
export function voidApprovals({ facts, now }: Case, isGone: (approval: Approval) => boolean): Facts {
  const approvals = facts.approvals.map((approval) =>
    approval.voidedAt === null && isGone(approval) ? { ...approval, voidedAt: now ?? approval.at } : approval,
  );
  const changed = approvals.some((approval, position) => approval !== facts.approvals[position]);
  return changed ? { ...facts, approvals } : facts;
}
