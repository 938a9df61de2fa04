import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { MessageLocation, Slot } from "@/lib/contract/slot";
import { fieldAt } from "../checklist/field-at";
import { findReadback } from "../lookup/find-told";
import { isAtOrUnder } from "../pointers";
import { withVerb, type Applying } from "../rules/applying-rules";
import { REPEAT, REVISION } from "./confirmation-slots";
import type { Judging } from "./judging";
import type { Values } from "./value-slots";

/** For an unconfirmed slot, the user's yes that approves it, where a `readback` rule lets the user do so. */
export function readbackIn(
  { checklist, facts, index }: Judging,
  rules: readonly Applying[],
  values: Values,
): (slot: Slot) => MessageLocation | null {
  if (withVerb(rules, "readback").length === 0) return () => null;
  const reserved = [
    ...withVerb(rules, "confirm_call").filter(
      ({ by, approvals, requester }) => (by ?? approvals ?? requester) !== undefined,
    ),
    ...withVerb(rules, "require"),
    ...withVerb(rules, "limit"),
  ].map(({ id }) => `confirm:${id}`);
  const isComplete = values.slots.every(({ state }) => state !== "unknown");
  const spoken = leavesOf(values.arguments).filter(({ value }) => value !== "" && typeof value !== "object");

  const valuesOf = (slot: Slot): { value: Json; field?: Field }[] => {
    if (slot.kind === "intent") return [{ value: slot.value ?? null }];
    if (slot.kind === "notice" || (slot.kind === "confirmation" && !isComplete)) return [];
    return spoken
      .filter(({ pointer }) => slot.kind === "confirmation" || isAtOrUnder(pointer, slot.id))
      .map(({ pointer, value }) => ({ value, field: fieldAt(checklist, values.placeAt(pointer)) }));
  };

  return (slot) => {
    // What a reviewer has seen goes back to a reviewer: the user's yes may be older than the change.
    const said = slot.id === REVISION || reserved.includes(slot.id) ? [] : valuesOf(slot);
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
