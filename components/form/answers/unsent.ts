import { useSyncExternalStore } from "react";
import type { Entry } from "@/components/inputs/entry";
import { createStore } from "@/components/ui/store";
import type { Json } from "@/lib/contract/json";

/** What a person has put in for a slot, a row or a list. A value that was chosen whole is never re-spelled. */
export type Unsent = Entry | { kind: "guess"; value: Json } | { kind: "pick"; value: Json } | { kind: "omit" };

export type Entries = ReadonlyMap<string, Unsent>;
const NONE: Entries = new Map();

/** By execution. It lives outside the form, so it outlasts a move to another case and a change of this one. */
const unsent = createStore<ReadonlyMap<string, Entries>>(new Map());
export const entriesOf = (execution: string): Entries => unsent.get().get(execution) ?? NONE;

/** The texts of a case that answer no slot: a note, a rejection's reason, and how an outcome is known. */
export const REMARKS = ["note", "reason", "proof"] as const;
export type Remark = (typeof REMARKS)[number];

export function isTyped(entry: Unsent | undefined): entry is Entry {
  return entry !== undefined && entry.kind !== "guess" && entry.kind !== "pick" && entry.kind !== "omit";
}

function textOf(entry: Unsent | undefined): string | undefined {
  return entry && "text" in entry ? entry.text : undefined;
}

export function noteOf(execution: string): string | undefined {
  return textOf(entriesOf(execution).get("note"))?.trim() || undefined;
}

export function setEntry(execution: string, slot: string, entry: Unsent | undefined): void {
  const entries = new Map(entriesOf(execution));
  if (entry) entries.set(slot, entry);
  else entries.delete(slot);
  unsent.set(new Map(unsent.get()).set(execution, entries));
}

/** Drops the entries that the server has stored. One that has been edited since stays. */
export function forget(execution: string, sent: Entries): void {
  const left = [...entriesOf(execution)].filter(([slot, entry]) => sent.get(slot) !== entry);
  unsent.set(new Map(unsent.get()).set(execution, new Map(left)));
}

export function useEntries(execution: string): Entries {
  return useSyncExternalStore(unsent.subscribe, () => entriesOf(execution));
}

/** One slot's entry, so that a keystroke redraws one row and not two thousand. */
export function useEntry(execution: string, slot: string): Unsent | undefined {
  return useSyncExternalStore(unsent.subscribe, () => entriesOf(execution).get(slot));
}

/** Undefined until something has been put in. */
export function useRemark(execution: string, remark: Remark): [string | undefined, (text?: string) => void] {
  const set = (text?: string): void => setEntry(execution, remark, text === undefined ? text : { kind: "line", text });
  return [textOf(useEntry(execution, remark)), set];
}

/** How many of these slots have no entry yet. */
export function useUntouchedCount(execution: string, slots: readonly { id: string }[]): number {
  return useSyncExternalStore(unsent.subscribe, () => slots.filter(({ id }) => !entriesOf(execution).has(id)).length);
}

/** Whether a row around the slot is to be taken out. */
export function goesWithRow(entries: Entries, slot: string): boolean {
  return [...slot.matchAll(/\d(?=\/)/g)].some(({ index }) => entries.get(slot.slice(0, index + 1))?.kind === "omit");
}

export function useGoesWithRow(execution: string, slot: string): boolean {
  return useSyncExternalStore(unsent.subscribe, () => goesWithRow(entriesOf(execution), slot));
}
