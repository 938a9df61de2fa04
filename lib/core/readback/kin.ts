import { isJsonObject, type Json } from "@/lib/contract/json";
import type { ConversationIndex } from "../lookup/index-conversation";
import { listingOf, valueOf } from "../lookup/records/listing";
import { hasRecords, placesOfId, recordAround } from "../lookup/records/record-of";
import type { Node } from "../lookup/results/index-results";
import { isRelated } from "../lookup/results/says-little";
import type { SearchValue } from "../lookup/search-value";
import { addTo } from "../lookup/text/lazy";

/** The ids of one kind, each with the records that results have for it. */
export type Kin = ReadonlyMap<Json, Json[]>;

/** A product's id names no item, however well its record fits the words. */
function isOfOtherKind(sought: SearchValue, place: Node): boolean {
  return /.(?:_id|Id)$/.test(place.name) && !isRelated(sought, place, "");
}

/** Whether a field is in a list in the record of an id, as an item is in its order's. */
export function isWithin(node: Node, { value }: SearchValue): boolean {
  for (let record = node.parent?.parent; record; record = record.parent) {
    if (isJsonObject(record.value) && Object.values(record.value).includes(value)) return true;
  }
  return false;
}

/** Whether any result has the one id in the record of the other. */
export function listsWithin(whole: SearchValue, part: SearchValue, index: ConversationIndex): boolean {
  return placesOfId(part, index).some((node) => isWithin(node, whole));
}

/** An id and all the others that are listed with it, or filed under the same name in any result. With `whole`, only those in its record. */
export function kinOf(sought: SearchValue, index: ConversationIndex, whole?: SearchValue): Kin {
  const kin = new Map<Json, Json[]>();
  const places = hasRecords(sought) ? placesOfId(sought, index).filter((place) => !isOfOtherKind(sought, place)) : [];
  const names = new Set(places.filter(({ value }) => !isJsonObject(value)).map(({ name }) => name));
  const namesakes = [...names].flatMap((name) => index.results().returned.byKey.get(name) ?? []);
  const members = places.flatMap((place) => listingOf(place)?.members.map(({ field }) => field) ?? []);
  for (const field of new Set([...places, ...namesakes, ...members])) {
    if (whole && !isWithin(field, whole)) continue;
    const id = valueOf({ field, holder: field });
    if (typeof id !== "object") addTo(kin, id, recordAround(field)?.value ?? {});
  }
  return kin;
}
