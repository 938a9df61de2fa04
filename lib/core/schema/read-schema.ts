import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { childPointer, valueAt } from "@/lib/contract/pointer";
import { branchesOf, conditionalsOf, schemasOf } from "./keywords";
import { modernise } from "./modernise";
import { isPattern } from "./pattern";
import { resolveReference } from "./resolve-reference";
import { SchemaFault } from "./schema-fault";

/** A tool's schema in one dialect, so that the validator and the checklist cannot read it differently. */
export interface Schema {
  root: JsonObject;
  /** What each `$ref` in it stands for. */
  targets: ReadonlyMap<string, JsonObject>;
  /** Every subschema, in the order in which they were met. */
  all: readonly JsonObject[];
}

const MAX_SUBSCHEMAS = 10_000;
const MAX_CHAIN = 100;

const TYPES = new Set<Json>(["object", "array", "string", "number", "integer", "boolean", "null"]);
const HOLD_ONE = ["items", "contains", "not", "if", "then", "else", "propertyNames", "unevaluatedItems"];
const HOLD_ONE_OR_FLAG = ["additionalProperties", "unevaluatedProperties"];
const HOLD_A_LIST = ["allOf", "anyOf", "oneOf", "prefixItems"];
const HOLD_BY_NAME = ["properties", "patternProperties", "dependentSchemas", "dependencies"];

interface Reading {
  source: JsonObject;
  /** The new reference for each pointer that is referred to. */
  references: Map<string, string>;
  all: JsonObject[];
  /** The subschemas so far, and the names that one field makes required: each is compiled by itself. */
  size: number;
}

/** Throws a SchemaFault. */
export function readSchema(source: JsonObject): Schema {
  const reading: Reading = { source, references: new Map(), all: [], size: 0 };
  const root = readSubschema(source, "", reading);
  const targets = new Map<string, JsonObject>();
  // A Map's iterator also visits what is added on the way.
  for (const [pointer, reference] of reading.references) {
    targets.set(reference, readSubschema(valueAt(source, pointer), pointer, reading));
  }
  const ended = new Set<JsonObject>();
  for (const [pointer, reference] of reading.references) {
    if (!chainEnds({ $ref: reference }, targets, ended, 0)) {
      throw new SchemaFault(pointer, `refers to itself in a circle, or through more than ${MAX_CHAIN} steps`);
    }
  }
  return { root, targets, all: reading.all };
}

function readSubschema(source: Json | undefined, pointer: string, reading: Reading): JsonObject {
  if (typeof source === "boolean") return source ? {} : { not: {} };
  if (!isJsonObject(source)) throw new SchemaFault(pointer, "must be a schema: an object, true or false");
  checkKeywords(source, pointer);
  const schema = modernise(source);
  reading.all.push(schema);
  const dependents = [schema.dependentRequired, schema.dependencies].filter(isJsonObject).flatMap(Object.values);
  reading.size += 1 + dependents.flat().length;
  if (reading.size > MAX_SUBSCHEMAS) throw new SchemaFault("", `has more than ${MAX_SUBSCHEMAS} parts`);
  for (const [keyword, value] of Object.entries(schema)) {
    const read = readKeyword(keyword, value, childPointer(pointer, keyword), reading);
    if (read !== value) schema[keyword] = read;
  }
  const reference = source.$ref ?? source.$dynamicRef ?? source.$recursiveRef;
  if (reference !== undefined) schema.$ref = readReference(reference, `${pointer}/$ref`, reading);
  const isNullableWithoutType = source.nullable === true && source.type === undefined;
  return isNullableWithoutType ? { anyOf: [schema, { type: "null" }] } : schema;
}

function readKeyword(keyword: string, value: Json, pointer: string, reading: Reading): Json {
  if (HOLD_ONE.includes(keyword) || (HOLD_ONE_OR_FLAG.includes(keyword) && typeof value !== "boolean")) {
    return readSubschema(value, pointer, reading);
  }
  if (HOLD_A_LIST.includes(keyword)) {
    if (!Array.isArray(value)) throw new SchemaFault(pointer, "must be a list of schemas");
    return value.map((item, index) => readSubschema(item, childPointer(pointer, index), reading));
  }
  if (!HOLD_BY_NAME.includes(keyword)) return value;
  if (!isJsonObject(value)) throw new SchemaFault(pointer, "must be an object with a schema for each name");
  const entries = Object.entries(value).map(([name, item]): [string, Json] => {
    const isListOfNames = keyword === "dependencies" && Array.isArray(item);
    return [name, isListOfNames ? item : readSubschema(item, childPointer(pointer, name), reading)];
  });
  return Object.fromEntries(entries);
}

function readReference(reference: Json, pointer: string, { source, references }: Reading): string {
  const target = typeof reference === "string" ? resolveReference(source, reference) : null;
  if (target === null) {
    const detail = `names ${JSON.stringify(reference)}, which is not in this schema. Nothing is fetched: put it in $defs`;
    throw new SchemaFault(pointer, detail);
  }
  const renamed = references.get(target) ?? `#/$defs/${references.size}`;
  references.set(target, renamed);
  return renamed;
}

function checkKeywords({ type, required, pattern }: JsonObject, pointer: string): void {
  if (type !== undefined && ![type].flat().every((name) => TYPES.has(name))) {
    throw new SchemaFault(`${pointer}/type`, `is ${JSON.stringify(type)}; the types are ${[...TYPES].join(", ")}`);
  }
  if (required !== undefined && !(Array.isArray(required) && required.every((name) => typeof name === "string"))) {
    throw new SchemaFault(`${pointer}/required`, "must be a list of field names");
  }
  if (pattern !== undefined && !(typeof pattern === "string" && isPattern(pattern))) {
    throw new SchemaFault(`${pointer}/pattern`, "is not a regular expression");
  }
}

/** A schema may refer to itself for a value further in, but not for the same value. */
function chainEnds(schema: JsonObject, targets: Schema["targets"], ended: Set<JsonObject>, length: number): boolean {
  if (ended.has(schema)) return true;
  if (length > MAX_CHAIN) return false;
  const direct = [targets.get(String(schema.$ref)), schema.allOf, schema.not, schema.if].flatMap(schemasOf);
  const next = [...direct, ...branchesOf(schema), ...conditionalsOf(schema)];
  if (!next.every((subschema) => chainEnds(subschema, targets, ended, length + 1))) return false;
  ended.add(schema);
  return true;
}
