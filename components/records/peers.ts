import { isJsonObject, type Json } from "@/lib/contract/json";
import { childPointer, toPointer, toSegments, valueAt } from "@/lib/contract/pointer";
import { isFiled, recordAround } from "./describe-record";

/** One row of a comparison. */
export interface Peer {
  value: Json;
  record: Json;
  isOwn: boolean;
  /** In a list of lists, such as journeys and their legs, the number of its own. */
  group?: number;
}

const MOST_PEERS = 100;

const above = (pointer: string): string => toPointer(toSegments(pointer).slice(0, -1));

function listsAround(root: Json, record: string): { lists: string[]; isNested: boolean } {
  const list = above(record);
  const outer = list === "" ? null : valueAt(root, above(list));
  if (!Array.isArray(outer) || outer.length < 2) return { lists: [list], isNested: false };
  return { lists: outer.map((_, position) => childPointer(above(list), position)), isNested: true };
}

/**
 * The records that stand beside the one which holds `value` at or under a pointer, each with its counterpart of that
 * value. None if it stands alone. Of a very long list only the first, and its own.
 */
export function peersOf(root: Json, at: string, value: Json): Peer[] {
  const { record: own, pointer } = recordAround(root, at);
  if (pointer === "" || !isJsonObject(own)) return [];
  const isIt = (part: Json | undefined): boolean => typeof part !== "object" && String(part) === String(value);
  const key = at === pointer ? Object.keys(own).find((name) => isIt(own[name])) : undefined;
  const field = key === undefined ? at.slice(pointer.length) : childPointer("", key);

  const { lists, isNested } = listsAround(root, pointer);
  const peers = lists.flatMap((list, position) => {
    const members = valueAt(root, list) ?? null;
    if (!Array.isArray(members) && !(isJsonObject(members) && isFiled(members))) return [];
    return Object.entries(members).flatMap(([name, record]): Peer[] => {
      const counterpart = field === "" && !Array.isArray(members) ? name : valueAt(record, field);
      if (counterpart === undefined || typeof counterpart === "object") return [];
      const isOwn = childPointer(list, name) === pointer;
      return [{ value: counterpart, record, isOwn, ...(isNested && { group: position + 1 }) }];
    });
  });
  return peers.length > 1 && peers.some(({ isOwn }) => isOwn)
    ? peers.filter(({ isOwn }, position) => isOwn || position < MOST_PEERS)
    : [];
}

/** Several groups can share a value, as journeys do a leg. Its own is then the one that holds most of the call. */
export function inFittingGroup(peers: Peer[], inCall: ReadonlySet<Json>): Peer[] {
  const own = peers.find(({ isOwn }) => isOwn);
  if (own?.group === undefined) return peers;
  const fit = ({ group }: Peer): number =>
    peers.filter((peer) => peer.group === group && inCall.has(peer.value)).length;
  const [best] = [own, ...peers.filter(({ value }) => value === own.value)].sort((a, b) => fit(b) - fit(a));
  return peers.map((peer) => ({ ...peer, isOwn: peer === best }));
}
