import type { JsonObject } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import type { Case, Judgement } from "../case";
import type { Approval, Facts } from "../facts";
import { afterRemoval, isPointer, lineageOf, parentOf, positionOf } from "../pointers";
import { answeredDraft } from "../slots/answered-draft";
import type { Answer } from "./check-answer";
import { voidApprovals } from "./void-approvals";

/** The lists whose rows are slots, or hold slots, each with its length. */
export function listsIn(document: JsonObject, { slots }: Judgement): Map<string, number> {
  const holders = new Set(slots.flatMap(({ id }) => (isPointer(id) ? lineageOf(parentOf(id)) : [])));
  return new Map(
    [...holders].flatMap((pointer) => {
      const list = valueAt(document, pointer);
      return Array.isArray(list) ? [[pointer, list.length]] : [];
    }),
  );
}

/** Whether the answer takes a row out of one of these lists, or puts one after its last. */
export function rowEditOf(answer: Answer, lists: ReadonlyMap<string, number>): "removes" | "adds" | null {
  const length = lists.get(parentOf(answer.slot));
  if (length === undefined) return null;
  if ("omit" in answer) return positionOf(answer.slot) < length ? "removes" : null;
  return positionOf(answer.slot) >= length ? "adds" : null;
}

/** The rows after it move up, and what people signed there moves with them. */
export function removeRow(c: Case, row: string, signature: Omit<Approval, "kind" | "slot" | "value">): Facts {
  const moves = ({ kind, slot }: Approval): boolean => kind !== "removal" && afterRemoval(slot, row) !== slot;
  const moved = c.facts.approvals.flatMap((approval) => {
    const slot = afterRemoval(approval.slot, row);
    return approval.voidedAt === null && moves(approval) && slot !== null ? [{ ...approval, slot }] : [];
  });
  const value = valueAt(answeredDraft(c.facts).document, row) ?? null;
  const facts = voidApprovals(c, moves);
  return { ...facts, approvals: [...facts.approvals, { kind: "removal", slot: row, value, ...signature }, ...moved] };
}
