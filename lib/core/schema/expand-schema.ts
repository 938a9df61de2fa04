import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { namedSchemasOf } from "./keywords";
import { mergeSchemas } from "./merge-schemas";
import type { Schema } from "./read-schema";

/** A schema may refer to itself without end. A part beyond this many takes any value on the form. */
const MOST_PARTS = 200;

/** A merged schema whose fields and rows are merged too, the outermost first, so that a form needs no references. */
export function expandSchema(schema: Schema, merged: JsonObject): JsonObject {
  const root = { ...merged };
  const parts = [root];
  const expanded = (part: Json): Json => {
    if (Array.isArray(part)) return part.map(expanded);
    if (!isJsonObject(part)) return part;
    if (parts.length >= MOST_PARTS) return {};
    const copy = mergeSchemas(schema, [part]);
    parts.push(copy);
    return copy;
  };
  for (const part of parts) {
    for (const keyword of ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf"]) {
      if (part[keyword] !== undefined) part[keyword] = expanded(part[keyword]);
    }
    if (part.properties === undefined) continue;
    part.properties = Object.fromEntries(
      namedSchemasOf(part.properties).map(([name, field]) => [name, expanded(field)]),
    );
  }
  return root;
}
