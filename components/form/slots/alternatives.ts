import { isAt, jsonOf } from "@/components/conversation/excerpt";
import { inFittingGroup, peersOf, type Peer } from "@/components/records/peers";
import type { Form } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import type { MessageLocation, Slot } from "@/lib/contract/slot";
import { recordAt, recordOfSlot, recordOfValue } from "./records";

/** What Change can pick from. A judgement keeps only the start of each record, so they are read from the result. */
export function candidatesOf(
  form: Form,
  { id, value: own, candidates = [] }: Pick<Slot, "id" | "value" | "candidates">,
): Peer[] {
  const ownRow = candidates.findIndex(({ value }) => value === own);
  return candidates.map(({ value, record, location }, row) => {
    const isBare = /\/\d+$/.test(location.pointer ?? "");
    const whole = isBare ? recordOfValue(form, id, value) : recordAt(form, location);
    // A field deep inside a candidate has a nearer record than the candidate's own.
    const isItsOwn = isBare || Object.keys(record).every((path) => hasKey(whole?.record, path));
    return { value, record: (isItsOwn && whole?.record) || record, isOwn: row === ownRow };
  });
}

function hasKey(record: Json | undefined, path: string): boolean {
  return Object.keys(record ?? {}).some((key) => `${path}.`.startsWith(`${key}.`));
}

function peersAt({ blocks }: Form, location: MessageLocation | undefined, { value = null }: Slot): Peer[] {
  const block = location && blocks.find((each) => isAt(each, location));
  const root = block && jsonOf(block);
  return root === undefined || location?.pointer === undefined ? [] : peersOf(root, location.pointer, value);
}

/**
 * What a slot's value is compared with: its candidates, unless its result has more to choose from. An id that the user
 * typed has none, and is compared with the records beside its own.
 */
export function alternativesOf(form: Form, slot: Slot): Peer[] {
  const candidates = candidatesOf(form, slot);
  const own = slot.candidates?.find(({ value }) => value === slot.value);
  const source = slot.location && "message" in slot.location ? slot.location : own?.location;
  const peers = peersAt(form, candidates.length > 0 ? source : recordOfSlot(form, slot)?.location, slot);
  if (peers.length <= candidates.length || peers.every(({ value }) => value === slot.value)) return candidates;
  return inFittingGroup(peers, new Set(form.execution.slots.map(({ value = null }) => value)));
}
