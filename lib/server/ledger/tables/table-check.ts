import { sameJson, type Json } from "@/lib/contract/json";
import type { App } from "../../app";
import type { Store } from "../../db/connection";
import { Mismatch } from "../mismatch";

export interface Sweep {
  app: App;
  /** Called between pages. */
  rest: () => Promise<void>;
}

/**
 * A check reads several tables, and a commit between two reads looks like a fault. So a suspect is checked again under
 * the write lock, where nothing moves, and only that result counts. A sound, idle ledger never takes the lock.
 */
export async function confirm(app: App, findFaults: (store: Store) => Promise<Map<string, string>>): Promise<void> {
  for (const [subject, fault] of await app.transaction(findFaults)) throw new Mismatch(fault, subject);
}

/** `findFaults` gives a description for each of these keys that is at fault. */
export async function checkPage(
  { app, rest }: Sweep,
  keys: string[],
  findFaults: (store: Store, keys: string[]) => Promise<Map<string, string>>,
): Promise<void> {
  const suspects = [...(await findFaults(app.db, keys)).keys()];
  if (suspects.length > 0) await confirm(app, (store) => findFaults(store, suspects));
  await rest();
}

/** The columns of `recorded` that `row` has otherwise. A column that a later release adds is in no older record. */
export function differingColumns(recorded: object, row: object): string[] {
  const found = row as Record<string, Json>;
  return Object.entries(recorded).flatMap(([column, value]) => (sameJson(value as Json, found[column]) ? [] : column));
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
