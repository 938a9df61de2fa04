import { sameJson, type Json } from "@/lib/contract/json";
import type { ApprovalNeed, Reason, Slot } from "@/lib/contract/slot";
import type { Approval } from "../facts";

export type SlotName = Pick<Slot, "id" | "kind" | "list" | "text">;

export function newSlot(name: SlotName, state: Slot["state"], more: Partial<Slot> = {}): Slot {
  // Spreading `more` over keys that exist is several times slower.
  const blank: Omit<Slot, keyof SlotName> = { state, source: null, searched: [], reasons: [], warnings: [] };
  return Object.assign({}, name, blank, more);
}

/** The model's guess is kept only where it is not the value. */
export function guessBeside(guess: Json | undefined, value?: Json): Pick<Slot, "draft"> {
  return guess === undefined || sameJson(guess, value) ? {} : { draft: guess };
}

export function answeredSlot(name: SlotName, answer: Approval, guess?: Json): Slot {
  return newSlot(name, "filled", {
    value: answer.value,
    ...guessBeside(guess, answer.value),
    source: "user_answer",
    location: { answer: answer.by },
    searched: ["user_answer"],
    answeredBy: answer.by,
    ...(answer.adoptedDraft && { adoptedDraft: true }),
  });
}

/** The slot, waiting for approval. Who has given it is counted once all slots are known. */
export function needingApproval(slot: Slot, reasons: Reason[], need: Partial<ApprovalNeed> = {}): Slot {
  if (reasons.length === 0 || slot.value === undefined) return slot;
  const approval = { needed: 1, approvedBy: [], ...need };
  return { ...slot, state: "unconfirmed", reasons: [...reasons, ...slot.reasons], approval };
}
