import { useSyncExternalStore } from "react";
import { createStore } from "@/components/ui/store";
import type { Entry } from "./read-entry";

type Entries = ReadonlyMap<string, Entry>;
const NONE: Entries = new Map();

/** By execution. It lives outside the form, so it outlasts a move to another case and a change of this one. */
const unsent = createStore<ReadonlyMap<string, Entries>>(new Map());
export const entriesOf = (execution: string): Entries => unsent.get().get(execution) ?? NONE;

/** The entry that holds a review's comment. No slot has this id. */
export const NOTE = "note";

export function noteOf(execution: string): string | undefined {
  const entry = entriesOf(execution).get(NOTE);
  return (entry && "text" in entry && entry.text.trim()) || undefined;
}

export function setEntry(execution: string, slot: string, entry: Entry | undefined): void {
  const entries = new Map(entriesOf(execution));
  if (entry) entries.set(slot, entry);
  else entries.delete(slot);
  unsent.set(new Map(unsent.get()).set(execution, entries));
}

export function useEntries(execution: string): Entries {
  return useSyncExternalStore(unsent.subscribe, () => entriesOf(execution));
}

/** One slot's entry, so that a keystroke redraws one row and not two thousand. */
export function useEntry(execution: string, slot: string): Entry | undefined {
  return useSyncExternalStore(unsent.subscribe, () => entriesOf(execution).get(slot));
}

/** How many of these slots have no entry yet. */
export function useUntouchedCount(execution: string, slots: readonly { id: string }[]): number {
  return useSyncExternalStore(unsent.subscribe, () => slots.filter(({ id }) => !entriesOf(execution).has(id)).length);
}
