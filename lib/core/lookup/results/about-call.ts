import { isJsonObject, type Json } from "@/lib/contract/json";
import { parentOf } from "@/lib/core/pointers";
import type { ConversationIndex } from "../index-conversation";
import { fieldsOf } from "../records/record-fields";
import type { SearchValue } from "../search-value";
import { addTo } from "../text/lazy";
import type { Node } from "./index-results";

/** How many of a call's other values are compared with a place. */
const MOST_BESIDE = 24;
const ITEM = /\/\d+$/;

/** For each slot, the values that go with it: those of its own row, then those of the objects around that. */
export function valuesBeside<T>(bySlot: ReadonlyMap<string, T>): (slot: string) => T[] {
  // The items of a plain list go with the list's neighbours, and with the same item of a list beside it.
  const rowOf = (slot: string): string => parentOf(slot.replace(ITEM, ""));
  const rows = new Map<string, [string, T][]>();
  for (const entry of bySlot) addTo(rows, rowOf(entry[0]), entry);
  return (slot) => {
    const beside: [string, T][] = [];
    for (let row = rowOf(slot); ; row = parentOf(row)) {
      beside.push(...(rows.get(row)?.slice(0, MOST_BESIDE) ?? []));
      if (row === "") break;
    }
    const item = ITEM.exec(slot)?.[0];
    const goesWith = (id: string): boolean =>
      id !== slot && (item === undefined || !ITEM.test(id) || id.endsWith(item));
    return beside.flatMap(([id, value]) => (goesWith(id) ? [value] : [])).slice(0, MOST_BESIDE);
  };
}

/** How many of the call's other values are in a field's record, in the records around it, or in the call that gave it. */
export function howMuchAbout(node: Node, beside: readonly SearchValue[], { conversation }: ConversationIndex): number {
  const result = conversation[node.position];
  const call = result?.kind === "result" ? conversation[result.call ?? -1] : undefined;
  const records: Json[] = call?.kind === "call" ? [call.arguments] : [];
  for (let holder = node.parent; holder; holder = holder.parent) {
    if (isJsonObject(holder.value)) records.push(holder.value);
  }
  // A list inside a record holds the field's rivals, whose values say nothing of this one.
  const fields = records.flatMap(fieldsOf).filter(({ path }) => !/\d\./.test(path));
  const held = new Set(fields.map(({ value }) => String(value)));
  return beside.filter(({ text }) => held.has(text)).length;
}
