import { isJsonObject, type Json } from "@/lib/contract/json";
import { childPointer, leavesOf, toPointer, toSegments, valueAt } from "@/lib/contract/pointer";

/** One line of a record, as a person reads it. */
export interface Trait {
  /** From the record. */
  pointer: string;
  /** The keys on the way, as in `["options", "colour"]`. */
  names: string[];
  text: string;
}

const LONGEST_VALUE = 60;
/** An object with more fields, such as an address, reads better as one line. */
const MOST_SPELT_OUT = 5;
const MOST_ITEMS = 8;
const MOST_PER_ITEM = 5;
const NAMING_KEY = /name$|^title$|^label$|^subject$/i;

export function textOf(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function shortened(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE).toWellFormed()}…` : text;
}

/** A record's fields, with a list as the names of its items. Empty ones are left out. */
export function describeRecord(record: Json): Trait[] {
  if (!isJsonObject(record)) return [{ pointer: "", names: [], text: lineOf(record) }];
  return Object.entries(record)
    .flatMap(([name, value]): Trait[] => {
      const pointer = childPointer("", name);
      const parts = isJsonObject(value) && !isFiled(value) ? Object.entries(value) : null;
      if (parts === null || parts.length > MOST_SPELT_OUT) return [{ pointer, names: [name], text: lineOf(value) }];
      return parts.map(([key, part]) => ({
        pointer: childPointer(pointer, key),
        names: [name, key],
        text: lineOf(part),
      }));
    })
    .filter(({ text }) => text !== "");
}

/** Records that are filed by their ids are a list too. */
export function isFiled(value: Json): boolean {
  return isJsonObject(value) && Object.entries(value).every(([key, part]) => /\d/.test(key) && isJsonObject(part));
}

/** All that a trait's line stands for, where that line is cut or gives only the names of its items. */
export function inFull(value: Json): string {
  if (typeof value !== "object" || value === null) return textOf(value ?? "");
  const isList = Array.isArray(value) || isFiled(value);
  return Object.values(value)
    .map(inFull)
    .filter(Boolean)
    .join(isList ? "; " : ", ");
}

function lineOf(value: Json): string {
  if (value === null) return "";
  if (typeof value !== "object") return shortened(textOf(value));
  const parts = Object.values(value);
  if (!Array.isArray(value) && !isFiled(value)) return valuesIn(value, 2 * MOST_PER_ITEM).join(", ");
  const items = parts.slice(0, MOST_ITEMS).map((item) => nameOf(item) ?? valuesIn(item, MOST_PER_ITEM).join(" "));
  return [...items, ...(parts.length > MOST_ITEMS ? ["…"] : [])].join("; ");
}

function valuesIn(value: Json, most: number): string[] {
  return leavesOf([value])
    .slice(0, most)
    .map((leaf) => (typeof leaf.value === "object" ? "" : lineOf(leaf.value)))
    .filter(Boolean);
}

/** What a record calls the thing that it is about. */
function nameOf(record: Json | undefined): string | null {
  const fields = isJsonObject(record) ? Object.entries(record) : [];
  const names = fields.flatMap(([key, value]) => (NAMING_KEY.test(key) && typeof value === "string" ? value : []));
  return names.length > 0 ? shortened(names.join(" ")) : null;
}

export interface RecordPlace {
  record: Json;
  pointer: string;
  /** The way to it, with the name of each record around it: a variant often has none of its own. */
  path: string[];
  /** Its list has no other. */
  isOnly: boolean;
}

/** The record at a pointer, or else the nearest one around it. */
export function recordAround(root: Json, at: string): RecordPlace {
  const segments = toSegments(at);
  while (segments.length > 0 && !isJsonObject(valueAt(root, toPointer(segments)))) segments.pop();
  const path = segments.flatMap((segment, depth) => [
    ...[nameOf(valueAt(root, toPointer(segments.slice(0, depth)))) ?? []].flat(),
    ...(/^\d+$/.test(segment) || (/\d/.test(segment) && depth === segments.length - 1) ? [] : [segment]),
  ]);
  const pointer = toPointer(segments);
  const list = segments.length > 0 ? (valueAt(root, toPointer(segments.slice(0, -1))) ?? null) : null;
  const isOnly = (Array.isArray(list) || isFiled(list)) && Object.keys(list ?? {}).length === 1;
  return { record: valueAt(root, pointer) ?? null, pointer, path, isOnly };
}
