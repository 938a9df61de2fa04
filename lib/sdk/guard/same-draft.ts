import type { Execution } from "@/lib/contract/execution";
import { sameJson, type JsonObject } from "@/lib/contract/json";
import { leavesOf, valueAt } from "@/lib/contract/pointer";

/**
 * Whether the model still means this execution: each value is its earlier draft, or what the call now holds.
 * `omitted` names the slots that a person left out, which the execution no longer shows.
 */
export function isSameDraft(execution: Execution, draft: JsonObject, omitted: readonly string[] = []): boolean {
  const slots = new Map(execution.slots.map((slot) => [slot.id, slot]));
  const addsNothing = leavesOf(draft).every(
    ({ pointer, value }) =>
      omitted.includes(pointer) ||
      sameJson(value, slots.get(pointer)?.draft) ||
      sameJson(value, valueAt(execution.arguments, pointer) ?? null),
  );
  const dropsNothing = leavesOf(execution.arguments).every(({ pointer, value }) => {
    const slot = slots.get(pointer);
    const wasSupplied = slot?.answeredBy !== undefined || slot?.source === "preset";
    return value === null || wasSupplied || valueAt(draft, pointer) !== undefined;
  });
  return addsNothing && dropsNothing;
}
