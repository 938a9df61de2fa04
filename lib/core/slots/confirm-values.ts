import { leavesOf, toSegments, type Leaf } from "@/lib/contract/pointer";
import type { Slot } from "@/lib/contract/slot";
import { covers } from "../pointers";
import { withVerb, type Applying } from "../rules/applying-rules";
import { needingApproval } from "./new-slot";
import { labelReason, reason, ruleReason } from "./reasons";
import type { Values } from "./value-slots";

/** The value slots, waiting for approval where a label or a rule asks for it, or the schema could not be checked. */
export function confirmValues({ slots, placeAt, unchecked }: Values, rules: readonly Applying[]): Slot[] {
  const confirming = withVerb(rules, "confirm");
  const isUnchecked = ({ pointer, value }: Leaf): boolean =>
    (typeof value === "string" && unchecked.has(value)) || toSegments(pointer).some((key) => unchecked.has(key));
  return slots.map((slot) => {
    const leaves = leavesIn(slot);
    const isLabelled = leaves.some(({ pointer }) => placeAt(pointer).confirmed);
    return needingApproval(slot, [
      ...confirming
        .filter((rule) => rule.pointers.some((pointer) => confirms(pointer, slot)))
        .map((rule) => ruleReason("needs_approval", rule)),
      ...(isLabelled ? [labelReason("needs_approval", "confirm")] : []),
      ...(unchecked.size > 0 && leaves.some(isUnchecked) ? [reason("pattern_unchecked")] : []),
    ]);
  });
}

export function confirms(pattern: string, slot: Slot): boolean {
  return leavesIn(slot).some(({ pointer }) => covers(pattern, pointer));
}

/** An answer, a preset or a cited pointer can put a whole object in one slot. */
function leavesIn({ id, value = null }: Slot): Leaf[] {
  const leaves = leavesOf(value).map((leaf) => ({ pointer: id + leaf.pointer, value: leaf.value }));
  return leaves.length > 0 ? leaves : [{ pointer: id, value }];
}
