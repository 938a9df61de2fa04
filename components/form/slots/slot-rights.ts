import type { PersonCaller } from "@/lib/contract/access";
import type { Execution } from "@/lib/contract/execution";
import type { Slot } from "@/lib/contract/slot";

// These only decide which controls are drawn. The server checks every review itself.

export function canAnswer(slot: Slot): boolean {
  if (slot.kind === "condition") return slot.reasons.some((reason) => reason.code === "condition_open");
  return slot.kind === "value" || (slot.kind === "intent" && (slot.id !== "intent:tool" || slot.state === "unknown"));
}

/** A guess that breaks the schema would be refused, and a guess at the timing is words and not a time. */
export function canAdopt(slot: Slot): boolean {
  const fits = !slot.reasons.some((reason) => reason.code === "breaks_schema");
  return (
    slot.state === "unknown" &&
    slot.draft !== undefined &&
    fits &&
    (slot.kind === "value" || slot.id === "intent:action")
  );
}

/** Why this person cannot approve the slot, if they cannot. */
export function approvalBar(
  slot: Slot,
  me: PersonCaller,
  execution: Execution,
): "approved" | "group" | "requester" | null {
  const { approvedBy = [], by, requester } = slot.approval ?? {};
  if (approvedBy.includes(me.name)) return "approved";
  if (by !== undefined && !me.groups.includes(by)) return "group";
  return requester === false && execution.user?.toLowerCase() === me.name ? "requester" : null;
}

export function canDecide(slot: Slot, me: PersonCaller, execution: Execution): boolean {
  if (slot.state === "unknown") return canAnswer(slot);
  return slot.state === "unconfirmed" && approvalBar(slot, me, execution) === null;
}
