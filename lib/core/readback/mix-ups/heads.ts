// A proposal is read in sections, each headed by a value such as an order or a flight.
import type { Place } from "@/lib/core/lookup/text/passage";
import { rememberInJudgement } from "@/lib/core/remember";
import { lineOf } from "../lines";
import type { Naming } from "../named-rivals";

const inOrder = rememberInJudgement((heads: Naming[]) =>
  heads
    .flatMap((head) => head.mentions.map(({ passage, start }) => ({ head, passage, start })))
    .sort((a, b) => a.start - b.start),
);

/** Which of these a place goes with: the last before it, unless its own line has one only after it. */
export function headOf(place: Place, heads: Naming[]): Naming | undefined {
  const line = lineOf(place);
  const all = inOrder(heads).filter(({ passage }) => passage === place.passage);
  const before = all.findLast(({ start }) => start < place.start);
  const after = all.find(({ start }) => start > place.start && start < line.end);
  return (before && before.start >= line.start ? before : (after ?? before))?.head;
}

/** Whether a value goes with other heads only. */
export function isElsewhere({ mentions }: Naming, head: Naming, heads: Naming[]): boolean {
  const own = mentions.map((mention) => headOf(mention, heads));
  return !own.includes(head) && own.some(Boolean);
}
