import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { rememberByIdentity } from "@/lib/core/remember";
import type { Node } from "../results/index-results";

/** One of the things that a result lists. */
export interface Member {
  /** The record, or the bare value in a list of values. */
  holder: Node;
  /** Its counterpart of the value that was found. */
  field: Node;
}

/** The records like its own that a value appears among. */
export interface Listing {
  list: Node;
  own: Member;
  /** In the order of the result, with its own among them. Fewer than `count` where the list is very long. */
  members: Member[];
  count: number;
}

/** Enough records to tell whether they differ, and few enough to cost nothing. */
const SAMPLE = 20;
export const MOST_MEMBERS = 100;

/** Records that are filed by their ids are a list too. */
const idsIn = rememberByIdentity((holder: JsonObject): string[] => {
  const ids = Object.keys(holder);
  return ids.slice(0, SAMPLE).every((key) => /\d/.test(key) && isJsonObject(holder[key])) ? ids : [];
});

function childOf(parent: Node | null, key: string | number): Node | null {
  const holder = parent?.value;
  if (!parent || typeof holder !== "object" || holder === null || !Object.hasOwn(holder, key)) return null;
  const value: Json = Reflect.get(holder, key);
  return { value, parent, key, name: typeof key === "number" ? parent.name : key, position: parent.position };
}

function membersOf(list: Node, path: (string | number)[], most: number): { members: Member[]; count: number } {
  const { value } = list;
  const ids = isJsonObject(value) ? idsIn(value) : [];
  const keys = Array.isArray(value) ? [...value.slice(0, most).keys()] : ids.slice(0, most);
  const members = keys.flatMap((key) => {
    const holder = childOf(list, key);
    const field = path.reduce(childOf, holder);
    return holder && field ? [{ holder, field }] : [];
  });
  return { members, count: Array.isArray(value) ? value.length : ids.length };
}

/** What a member offers: its field's value or, where the value was found as a key, the id that it is filed under. */
export function valueOf({ field }: Member): Json {
  return isJsonObject(field.value) ? field.key : field.value;
}

/** The nearest list around a field whose records differ in that field. */
export const listingOf = rememberByIdentity((node: Node): Listing | null => {
  const path: (string | number)[] = [];
  for (let holder = node; holder.parent; holder = holder.parent) {
    const [list, own] = [holder.parent, { holder, field: node }];
    if (membersOf(list, path, SAMPLE).members.some((member) => valueOf(member) !== valueOf(own))) {
      const { members, count } = membersOf(list, path, MOST_MEMBERS);
      const listed = members.map((member) => (member.holder.key === own.holder.key ? own : member));
      return { list, own, members: listed.includes(own) ? listed : [...listed, own], count };
    }
    path.unshift(holder.key);
  }
  return null;
});

/** Whether the value tells its record from the rest, as an id does and an assignee does not. */
export function identifies({ members }: Listing): boolean {
  return new Set(members.map(valueOf)).size > members.length * 0.75;
}

/** Whether a field belongs to one of the records that a search listed. */
export function isListed(node: Node): boolean {
  for (let member = node.parent; member?.parent; member = member.parent) {
    if (Array.isArray(member.parent.value)) return member.parent.parent === null || member.parent.value.length > 1;
  }
  return false;
}
