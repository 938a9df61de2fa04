import { addTo, remembered } from "./lazy";

export interface Groups<Item> {
  get: (key: string) => Item[] | undefined;
}

/** Asking each part costs less than merging them all, until this many keys have been asked for. */
const ASKED_APART = 200;

/** Indexes of a conversation's parts as one, in their order. The parts stay as they are, so that they can be kept. */
export function joinGroups<Item>(parts: readonly ReadonlyMap<string, Item[]>[]): Groups<Item> {
  let asked = 0;
  let holders: Map<string, Item[][]> | undefined;
  function groupsUnder(key: string): Item[][] {
    if (++asked <= ASKED_APART) return parts.map((part) => part.get(key)).filter((group) => group !== undefined);
    if (!holders) {
      holders = new Map();
      for (const part of parts) for (const [each, group] of part) addTo(holders, each, group);
    }
    return holders.get(key) ?? [];
  }
  return {
    get: remembered((key: string) => {
      const groups = groupsUnder(key);
      return groups.length > 1 ? groups.flat() : groups[0];
    }),
  };
}
