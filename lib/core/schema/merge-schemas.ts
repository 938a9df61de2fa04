import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { schemasOf, textsOf } from "./keywords";
import { flatten } from "./parts";
import type { Schema } from "./read-schema";

/** One schema that describes a value, for a form and for the lookup. The validator never reads it. */
export function mergeSchemas(schema: Schema, subschemas: JsonObject[]): JsonObject {
  const merged = mergeFlat(schema, subschemas);
  const keyword = merged.anyOf === undefined ? "oneOf" : "anyOf";
  const { [keyword]: union, ...own } = merged;
  if (union === undefined) return merged;

  const branches = schemasOf(union).map((branch) => mergeFlat(schema, [branch]));
  const [only, ...others] = branches.filter((branch) => branch.type !== "null");
  if (only !== undefined && others.length === 0) {
    return { ...(branches.length > 1 ? orNull(only) : only), ...own };
  }
  const members = branches.map(membersOf);
  if (members.every((list) => list !== null)) return { ...own, enum: members.flat() };
  return { ...own, [keyword]: branches };
}

/** Where two parts have the same keyword, the one nearest to the field wins. */
function mergeFlat(schema: Schema, subschemas: JsonObject[]): JsonObject {
  let merged: JsonObject = {};
  for (const { $ref, allOf, ...part } of flatten(schema, subschemas)) {
    const { properties, required } = merged;
    merged = { ...part, ...merged };
    if (isJsonObject(properties) && isJsonObject(part.properties)) {
      merged.properties = { ...part.properties, ...properties };
    }
    if (required && part.required) merged.required = [...new Set([...textsOf(required), ...textsOf(part.required)])];
  }
  return merged;
}

function orNull(schema: JsonObject): JsonObject {
  return schema.type === undefined ? schema : { ...schema, type: [...new Set([...textsOf(schema.type), "null"])] };
}

function membersOf(branch: JsonObject): Json[] | null {
  if (branch.const !== undefined) return [branch.const];
  if (branch.type === "null") return [null];
  return Array.isArray(branch.enum) ? branch.enum : null;
}
