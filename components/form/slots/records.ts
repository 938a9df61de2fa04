import { callOf, isAt, jsonOf } from "@/components/conversation/excerpt";
import { recordAround, shortened, type RecordPlace } from "@/components/records/describe-record";
import type { Form } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import { leavesOf, valueAt } from "@/lib/contract/pointer";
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

export function holdsId({ records, unrecorded }: Form, slot: string): boolean {
  return [...records, ...unrecorded].some((each) => each.slot === slot);
}

/** Whether a place is the one item of a list. */
export function isOnlyItem({ blocks }: Form, location: MessageLocation): boolean {
  const block = blocks.find((each) => isAt(each, location));
  const list = block && location.pointer?.endsWith("/0") && valueAt(jsonOf(block), location.pointer.slice(0, -2));
  return Array.isArray(list) && list.length === 1;
}

/**
 * The last call with this id that was of the same tool, with its reply if that is a text: a record from before it may
 * be of a mail that has since been deleted. A failure counts too, if it is the last that was heard of the id.
 */
export function earlierUseOf({ blocks, execution }: Form, id: Json): { call: string; reply: string | null } | null {
  const results = blocks
    .filter((block) => block.kind === "result")
    .filter(({ call }) => {
      const asked = call === null ? undefined : blocks[call];
      return asked?.kind === "call" && leavesOf(asked.arguments).some(({ value }) => value === id);
    });
  const result = results.findLast(
    (each) => `/${execution.tool}`.endsWith(`/${each.tool}`) || (each.error && each === results.at(-1)),
  );
  if (result === undefined) return null;
  const reply = result.json ?? result.text;
  return { call: callOf(blocks, result) ?? "", reply: typeof reply === "string" && reply ? shortened(reply) : null };
}
