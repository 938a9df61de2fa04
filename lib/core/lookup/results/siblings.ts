import { isJsonObject, type Json } from "@/lib/contract/json";
import type { Node } from "./index-results";

/** Enough records to tell whether they differ, and few enough to cost nothing. */
const SAMPLE = 20;

const sizes = new WeakMap<object, Json[]>();

function membersOf(holder: Json): Json[] {
  if (Array.isArray(holder)) return holder;
  if (!isJsonObject(holder)) return [];
  // Records that are filed by their ids are a list too.
  let members = sizes.get(holder);
  if (!members) {
    const keys = Object.keys(holder);
    members = keys.slice(0, SAMPLE).every((key) => /\d/.test(key) && isJsonObject(holder[key]))
      ? Object.values(holder)
      : [];
    sizes.set(holder, members);
  }
  return members;
}

function follow(record: Json | undefined, path: (string | number)[]): Json | undefined {
  return path.reduce<Json | undefined>(
    (value, key) =>
      typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
    record,
  );
}

/** How many records like its own a field stands among, if they differ in that field; otherwise 1. */
export function countAlike(node: Node): number {
  const path: (string | number)[] = [];
  for (let member = node; member.parent; member = member.parent) {
    const records = membersOf(member.parent.value);
    const differs = (record: Json): boolean => ![undefined, node.value].includes(follow(record, path));
    if (records.length > 1 && records.slice(0, SAMPLE).some(differs)) return records.length;
    path.unshift(member.key);
  }
  return 1;
}

/** Whether a field belongs to one of the records that a search listed. */
export function isListed(node: Node): boolean {
  for (let member = node.parent; member?.parent; member = member.parent) {
    if (Array.isArray(member.parent.value)) return member.parent.parent === null || member.parent.value.length > 1;
  }
  return false;
}
