import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { MessageLocation, ReasonCode, Slot } from "@/lib/contract/slot";
import { fieldAt } from "../checklist/field-at";
import { findReadback } from "../lookup/find-told";
import { isAtOrUnder } from "../pointers";
import { withVerb, type Applying } from "../rules/applying-rules";
import { REPEAT } from "./confirmation-slots";
import type { Judging } from "./judging";
import type { Values } from "./value-slots";

/**
 * Other confirmations are for staff: an exception to a rule, or a change to what a reviewer has seen, which may be
 * newer than the user's yes.
 */
const USERS_TO_CONFIRM: readonly (ReasonCode | undefined)[] = ["needs_approval", "repeat"];

/** Marks the approvals that a `readback` rule lets the end user give, in the conversation or on their page. */
export function openToUser(slots: Slot[], rules: readonly Applying[]): Slot[] {
  if (withVerb(rules, "readback").length === 0) return slots;
  const reserved = withVerb(rules, "confirm_call")
    .filter(({ by, approvals, requester }) => (by ?? approvals ?? requester) !== undefined)
    .map(({ id }) => `confirm:${id}`);
  const isComplete = slots.every(({ kind, state }) => kind !== "value" || state !== "unknown");
  const isTheirs = ({ id, kind, reasons }: Slot): boolean =>
    kind !== "confirmation" || (isComplete && USERS_TO_CONFIRM.includes(reasons[0]?.code) && !reserved.includes(id));
  return slots.map((slot) =>
    slot.approval && isTheirs(slot) ? { ...slot, approval: { ...slot.approval, byUser: true } } : slot,
  );
}

/** For an unconfirmed slot, the user's yes that approves it. */
export function readbackIn(
  { checklist, facts, index }: Judging,
  values: Values,
): (slot: Slot) => MessageLocation | null {
  const spoken = leavesOf(values.arguments).filter(({ value }) => value !== "" && typeof value !== "object");

  const valuesOf = (slot: Slot): { value: Json; field?: Field }[] => {
    if (slot.kind === "intent") return [{ value: slot.value ?? null }];
    if (slot.kind === "notice") return [];
    return spoken
      .filter(({ pointer }) => slot.kind === "confirmation" || isAtOrUnder(pointer, slot.id))
      .map(({ pointer, value }) => ({ value, field: fieldAt(checklist, values.placeAt(pointer)) }));
  };

  return (slot) => {
    const said = slot.approval?.byUser ? valuesOf(slot) : [];
    // With nothing to read back, any yes at all would do.
    const yes = said.length === 0 ? null : findReadback(index, said);
    if (yes === null || slot.id !== REPEAT) return yes;
    // The yes that released the twin cannot also release its repeat.
    const firstRevision = facts.arrivals[1];
    return firstRevision !== undefined && yes.message >= Math.max(firstRevision.from, facts.twin?.newFrom ?? 0)
      ? yes
      : null;
  };
}
