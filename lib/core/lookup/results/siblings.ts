import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { rememberByIdentity } from "@/lib/core/remember";
import type { Node } from "./index-results";

/** Enough records to tell whether they differ, and few enough to cost nothing. */
const SAMPLE = 20;

/** Records that are filed by their ids are a list too. */
const recordsById = rememberByIdentity((holder: JsonObject): Json[] => {
  const isList = Object.keys(holder)
    .slice(0, SAMPLE)
    .every((key) => /\d/.test(key) && isJsonObject(holder[key]));
  return isList ? Object.values(holder) : [];
});

function membersOf(holder: Json): Json[] {
  if (Array.isArray(holder)) return holder;
  return isJsonObject(holder) ? recordsById(holder) : [];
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
