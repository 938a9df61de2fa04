import type { Fault } from "@/lib/contract/errors";
import { sameJson } from "@/lib/contract/json";
import type { Slot } from "@/lib/contract/slot";
import type { Judgement } from "../case";

/** What has changed since the page was shown. Another person's approval changes nothing that was shown. */
export function findStale(shown: Judgement, current: Judgement): Fault[] {
  const [before, now] = [shown, current].map(({ slots }) => new Map(slots.map((slot) => [slot.id, slot])));
  const ids = new Set([...shown.slots, ...current.slots].map(({ id }) => id));
  const faults: Fault[] = [...ids].flatMap((id) => {
    const change = changeOf(before?.get(id), now?.get(id));
    return change === null ? [] : [{ pointer: "/judgement", slot: id, detail: `${id} ${change} since it was shown.` }];
  });
  if (faults.length > 0 || shown.digest === current.digest) return faults;
  return [{ pointer: "/judgement", detail: "The arguments have changed since they were shown." }];
}

function changeOf(before: Slot | undefined, now: Slot | undefined): string | null {
  if (before === undefined) return "was added";
  if (now === undefined) return "was removed";
  const isSame = sameJson(before.value, now.value) && sameJson(before.draft, now.draft) && before.text === now.text;
  return isSame ? null : "has changed";
}
