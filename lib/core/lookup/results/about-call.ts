import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { LIST_ITEM, parentOf } from "@/lib/core/pointers";
import { rememberInJudgement } from "@/lib/core/remember";
import type { ConversationIndex } from "../index-conversation";
import { fieldsOf } from "../records/record-fields";
import type { SearchValue } from "../search-value";
import { addTo } from "../text/lazy";
import type { Node } from "./index-results";

/** How many of a call's other values are compared with a place. */
export const MOST_BESIDE = 64;

/** For each slot, the values that go with it: those of its own row, then those of the objects around that. */
export function valuesBeside<T>(bySlot: ReadonlyMap<string, T>): (slot: string) => T[] {
  // The items of a plain list go with the list's neighbours, and with the same item of a list beside it.
  const placeOf = (slot: string): { row: string; item: string } => {
    const item = LIST_ITEM.exec(slot)?.[0] ?? "";
    return { row: parentOf(slot.slice(0, slot.length - item.length)), item };
  };
  const rows = new Map<string, string[]>();
  const items = new Map<string, string[]>();
  for (const slot of bySlot.keys()) {
    const { row, item } = placeOf(slot);
    addTo(rows, row, slot);
    addTo(items, `${item} ${row}`, slot);
  }
  return (slot) => {
    const { row: own, item } = placeOf(slot);
    const beside: T[] = [];
    for (let row = own; ; row = parentOf(row)) {
      const groups = item === "" ? [rows.get(row)] : [items.get(`${item} ${row}`), items.get(` ${row}`)];
      for (const group of groups) {
        for (const id of group?.slice(0, MOST_BESIDE + 1) ?? []) if (id !== slot) beside.push(bySlot.get(id) as T);
      }
      if (row === "") return beside.slice(0, MOST_BESIDE);
    }
  };
}

/** A list inside a record holds the field's rivals, whose values say nothing of this one. */
const ownValuesOf = rememberInJudgement((record: JsonObject | Json[]) => {
  const own = fieldsOf(record).filter(({ path }) => !/\d\./.test(path));
  return new Set(own.map(({ value }) => String(value)));
});

/** How many of the call's other values are in a field's record, in the records around it, or in the call that gave it. */
export function howMuchAbout(node: Node, beside: readonly SearchValue[], { conversation }: ConversationIndex): number {
  const result = conversation[node.position];
  const call = result?.kind === "result" ? conversation[result.call ?? -1] : undefined;
  const records = call?.kind === "call" && typeof call.arguments === "object" && call.arguments ? [call.arguments] : [];
  for (let holder = node.parent; holder; holder = holder.parent) {
    if (isJsonObject(holder.value)) records.push(holder.value);
  }
  const held = records.map(ownValuesOf);
  return beside.filter(({ text }) => held.some((values) => values.has(text))).length;
}
