import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { rememberInJudgement } from "@/lib/core/remember";
import type { Node } from "../results/index-results";
import { remembered } from "../text/lazy";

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
  /** In the order of the result. Of a very long list only the first, so that its own may not be among them. */
  members: Member[];
  count: number;
}

export const MOST_MEMBERS = 1_000;

/** Records that are filed by their ids are a list too. */
function idsIn(holder: JsonObject): string[] {
  const ids = Object.keys(holder);
  return ids.every((key) => /\d/.test(key) && isJsonObject(holder[key])) ? ids : [];
}

function childOf(parent: Node | null, key: string | number): Node | null {
  const holder = parent?.value;
  if (!parent || typeof holder !== "object" || holder === null || !Object.hasOwn(holder, key)) return null;
  const value: Json = Reflect.get(holder, key);
  return { value, parent, key, name: typeof key === "number" ? parent.name : key, position: parent.position };
}

/** A list's members that have a field at this path. Every row of a call asks for the same ones. */
const membersOf = rememberInJudgement((list: Node) =>
  remembered((path: string): { members: Member[]; count: number } => {
    const { value } = list;
    const keys = Array.isArray(value) ? [...value.keys()] : isJsonObject(value) ? idsIn(value) : [];
    const steps: (string | number)[] = JSON.parse(path);
    const members = keys.slice(0, MOST_MEMBERS).flatMap((key) => {
      const holder = childOf(list, key);
      const field = steps.reduce(childOf, holder);
      return holder && field ? [{ holder, field }] : [];
    });
    return { members, count: keys.length };
  }),
);

/** What a member offers: its field's value or, where the value was found as a key, the id that it is filed under. */
export function valueOf({ field }: Member): Json {
  return isJsonObject(field.value) ? field.key : field.value;
}

/** The nearest list around a field whose records differ in that field. */
export const listingOf = rememberInJudgement((node: Node): Listing | null => {
  const path: (string | number)[] = [];
  for (let holder = node; holder.parent; holder = holder.parent) {
    const list = holder.parent;
    const { members, count } = membersOf(list)(JSON.stringify(path));
    const own = members.find((member) => member.holder.key === holder.key) ?? { holder, field: node };
    if (members.some((member) => valueOf(member) !== valueOf(own))) {
      return { list, own, members, count };
    }
    path.unshift(holder.key);
  }
  return null;
});

/** Whether the values tell each record from the rest, as an id does and an assignee does not. */
export const identifies = rememberInJudgement(
  (members: Member[]): boolean => new Set(members.map(valueOf)).size > members.length * 0.75,
);

/** Whether a field belongs to one of the records that a search listed. */
export function isListed(node: Node): boolean {
  for (let member = node.parent; member?.parent; member = member.parent) {
    if (Array.isArray(member.parent.value)) return member.parent.parent === null || member.parent.value.length > 1;
  }
  return false;
}
