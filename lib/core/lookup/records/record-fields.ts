import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { rememberInJudgement } from "@/lib/core/remember";

export type Scalar = string | number | boolean | null;

/** One value of a record. Its path has a dot between the keys, as in `options.colour`. */
export interface RecordField {
  path: string;
  /** The nearest property name. */
  name: string;
  value: Scalar;
}

const MOST_FIELDS = 40;
const MOST_VISITED = 200;
const MOST_NAME_PARTS = 4;

/** The first values of a record, the least nested first. */
export function fieldsOf(record: Json): readonly RecordField[] {
  return typeof record === "object" && record !== null ? fieldsOfObject(record) : [];
}

const fieldsOfObject = rememberInJudgement((record: JsonObject | Json[]): RecordField[] => {
  const fields: RecordField[] = [];
  const queue: { path: string; name: string; value: Json }[] = [{ path: "", name: "", value: record }];
  for (const { path, name, value } of queue) {
    if (typeof value !== "object" || value === null) {
      if (path !== "" && fields.push({ path, name, value }) === MOST_FIELDS) break;
      continue;
    }
    const room = Math.max(0, MOST_VISITED - queue.length);
    const isList = Array.isArray(value);
    for (const key of Object.keys(isList ? value.slice(0, room) : value).slice(0, room)) {
      const child: Json = Reflect.get(value, key);
      queue.push({ path: path === "" ? key : `${path}.${key}`, name: isList ? name : key, value: child });
    }
  }
  return fields;
});

/** False where `fieldsOf` surely gives all of a record's values. */
export function mayBeCut(record: Json): boolean {
  return fieldsOf(record).length === MOST_FIELDS || countUpTo(record, MOST_VISITED) >= MOST_VISITED;
}

function countUpTo(value: Json, most: number): number {
  let count = 1;
  for (const child of typeof value === "object" && value !== null ? Object.values(value) : []) {
    if (count >= most) break;
    count += countUpTo(child, most - count);
  }
  return count;
}

const NAMING_KEY = /^(?:(?:\w+_)?(?:name|title)|[a-z]+(?:Name|Title)|label|subject|description|summary|naam)$/i;

/** As in `{"name": {"first": "Ann", "last": "Lee"}}`. */
function nameInParts(name: Json | undefined): string | null {
  const parts = isJsonObject(name) ? Object.values(name).slice(0, MOST_NAME_PARTS) : [];
  return parts.filter((part) => typeof part === "string").join(" ") || null;
}

/** What a record calls the thing that it is about. */
export function nameOf(record: Json): string | null {
  return isJsonObject(record) ? nameOfObject(record) : null;
}

const nameOfObject = rememberInJudgement((record: JsonObject): string | null => {
  const textUnder = (key: string): string | null => (typeof record[key] === "string" ? record[key] : null);
  const isNaming = (key: string): boolean => Boolean(textUnder(key)) && NAMING_KEY.test(key);
  return (
    textUnder("name") ??
    nameInParts(record.name) ??
    textUnder("title") ??
    textUnder(Object.keys(record).slice(0, MOST_FIELDS).find(isNaming) ?? "")
  );
});
