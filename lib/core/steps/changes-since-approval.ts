import type { Form } from "@/lib/contract/form";
import { sameJson, type Json } from "@/lib/contract/json";
import { isOpen, type Slot } from "@/lib/contract/slot";
import type { Judgement } from "../case";

export interface PastJudgement {
  judgement: Judgement;
  /** A person's review gave it. */
  isReview: boolean;
}

type Values = Map<string, Json | undefined>;

function valuesOf({ slots }: Judgement): Values {
  const valued = slots.filter(({ kind }) => kind === "value" || kind === "intent");
  return new Map(valued.map(({ id, value }) => [id, value]));
}

function isApproved(slot: Slot): boolean {
  return slot.answeredBy !== undefined || (slot.approval !== undefined && !isOpen(slot));
}

/** No approval of the whole call is still wanted, and there was one. */
function isApprovedWhole({ verdict, slots }: Judgement): boolean {
  const confirmations = slots.filter(({ kind }) => kind === "confirmation");
  return verdict === "cleared" || (confirmations.length > 0 && confirmations.every(isApproved));
}

/**
 * Each slot's value when it was last approved, on its own or with the whole call. For a slot that never was, its
 * value at the first review, or else at the submission.
 */
function lastApproved(past: readonly PastJudgement[]): Values {
  const firstReview = past.find(({ isReview }) => isReview);
  let approved: Values = new Map();
  let before: Values = new Map();
  for (const step of past) {
    const values = valuesOf(step.judgement);
    if (step === past[0] || step === firstReview || isApprovedWhole(step.judgement)) approved = new Map(values);
    // What a review itself changed, as by taking a row out, its person has seen.
    const edited = step.isReview ? [...before.keys(), ...values.keys()].filter((id) => differ(before, values, id)) : [];
    for (const id of [...edited, ...step.judgement.slots.filter(isApproved).map(({ id }) => id)]) {
      if (values.has(id)) approved.set(id, values.get(id));
      else approved.delete(id);
    }
    before = values;
  }
  return approved;
}

function differ(a: Values, b: Values, id: string): boolean {
  return a.has(id) !== b.has(id) || !sameJson(a.get(id), b.get(id));
}

/** How the newest of an execution's judgements differs from what was last approved. */
export function changesSinceApproval(past: readonly PastJudgement[]): Pick<Form, "previous" | "added" | "removed"> {
  const newest = past.at(-1);
  const [approved, now]: [Values, Values] = [lastApproved(past), newest ? valuesOf(newest.judgement) : new Map()];
  const gone = [...approved].flatMap(([id, value]) =>
    value !== undefined && differ(approved, now, id) ? [[id, value] as const] : [],
  );
  return {
    previous: Object.fromEntries(gone.filter(([id]) => now.has(id))),
    added: [...now.keys()].filter((id) => !approved.has(id)),
    removed: Object.fromEntries(gone.filter(([id]) => !now.has(id))),
  };
}
