import { valueAt } from "@/lib/contract/pointer";
import type { Approval, Facts } from "../facts";
import { editDocument } from "../edit-document";
import { afterRemoval, parentOf, positionOf } from "../pointers";

export type Drafted = Pick<Facts, "draft" | "citations" | "approvals">;

/** In the order in which they were made: each names its row by the position that it had then. */
export function standingRemovals({ approvals }: Pick<Facts, "approvals">): Approval[] {
  return approvals.filter(({ kind, voidedAt }) => kind === "removal" && voidedAt === null);
}

/** The facts as if the model had never drafted the rows that people removed. The other rows keep their sources. */
export function withoutRemovedRows<Given extends Drafted>(facts: Given): Given {
  const removals = standingRemovals(facts);
  if (removals.length === 0) return facts;
  let { draft } = facts;
  let citations = Object.entries(facts.citations);
  for (const { slot: row } of removals) {
    const list = valueAt(draft, parentOf(row));
    if (!Array.isArray(list)) continue;
    draft = editDocument(draft, [{ pointer: parentOf(row), value: list.toSpliced(positionOf(row), 1) }]).document;
    citations = citations.flatMap(([id, citation]) => {
      const moved = afterRemoval(id, row);
      return moved === null ? [] : [[moved, citation]];
    });
  }
  const approvals = facts.approvals.filter(({ kind }) => kind !== "removal");
  return { ...facts, draft, citations: Object.fromEntries(citations), approvals };
}
