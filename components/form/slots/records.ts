import { callOf, isAt, jsonOf } from "@/components/conversation/excerpt";
import { recordAround, type RecordPlace } from "@/components/records/describe-record";
import type { Form } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import type { MessageLocation, Slot } from "@/lib/contract/slot";

export interface FoundRecord extends RecordPlace {
  location: MessageLocation;
  /** The call whose result has it. */
  origin: string | null;
  tool: string | null;
}

export function recordAt({ blocks }: Form, location: MessageLocation | undefined): FoundRecord | null {
  const block = location && blocks.find((each) => isAt(each, location));
  const root = block && jsonOf(block);
  if (block?.kind !== "result" || root === undefined || location?.pointer === undefined) return null;
  return { ...recordAround(root, location.pointer), location, origin: callOf(blocks, block), tool: block.tool };
}

export function recordOfValue(form: Form, slot: string, value: Json | undefined): FoundRecord | null {
  return recordAt(form, form.records.find((each) => each.slot === slot && each.value === value)?.location);
}

/**
 * The record that a slot's id names, and whether that is also the slot's source. A tool may give one id several
 * records, such as a flight on several days: the source is then the one that the rest of the call is about.
 */
export function recordOfSlot(form: Form, { id, value, location }: Slot): (FoundRecord & { isSource: boolean }) | null {
  const own = recordOfValue(form, id, value);
  if (own === null) return null;
  const source = location && "message" in location ? recordAt(form, location) : null;
  const isField = source !== null && !/^\/.*\//.test(source.location.pointer?.slice(source.pointer.length) ?? "");
  const isSource = isField && source.tool === own.tool;
  return isSource ? { ...source, isSource } : { ...own, isSource };
}

const MOST_ELSEWHERE = 3;

/** Other calls whose results hold the id: "the card that I paid with" is the one that the order has too. */
export function callsThatAlsoHold({ blocks }: Form, id: Json | undefined, { origin }: FoundRecord): string[] {
  const quoted = JSON.stringify(id);
  const holders =
    typeof id === "string" ? blocks.filter((block) => block.kind === "result" && block.text.includes(quoted)) : [];
  const calls = new Set(holders.flatMap((block) => callOf(blocks, block) ?? []));
  return [...calls].filter((call) => call !== origin).slice(-MOST_ELSEWHERE);
}
