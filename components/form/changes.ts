import type { Form } from "@/lib/contract/form";
import { sameJson, type Json } from "@/lib/contract/json";
import type { Slot } from "@/lib/contract/slot";

export interface Change {
  slot: string;
  kind: "added" | "removed" | "value" | "guess";
  before: Json | undefined;
  after: Json | undefined;
  /** The person whose answer it is. */
  by?: string;
}

/** What makes a page stale: a value, a draft or the set of slots. Another person's approval is none of these. */
export function changesBetween(seen: readonly Slot[], current: readonly Slot[]): Change[] {
  if (seen === current) return [];
  const left = new Map(seen.map((slot) => [slot.id, slot]));
  const changes: Change[] = [];
  for (const { id, value, draft, masked, answeredBy } of current) {
    const old = left.get(id);
    left.delete(id);
    if (!old) changes.push({ slot: id, kind: "added", before: undefined, after: value });
    else if (!sameJson(old.value, value) || old.masked !== masked)
      changes.push({ slot: id, kind: "value", before: old.value, after: value, by: answeredBy });
    else if (!sameJson(old.draft, draft)) changes.push({ slot: id, kind: "guess", before: old.draft, after: draft });
  }
  for (const { id, value } of left.values())
    changes.push({ slot: id, kind: "removed", before: value, after: undefined });
  return changes;
}

/** How a slot differs from what was last approved. */
export function changeOf({ previous, added, removed }: Form, slot: string): "changed" | "added" | "removed" | null {
  if (Object.hasOwn(previous, slot)) return "changed";
  if (Object.hasOwn(removed, slot)) return "removed";
  return added.includes(slot) ? "added" : null;
}
