import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";

// `if` and `not` are left alone: there, `required` asks a question and demands nothing.
const SCHEMA_MAPS = ["properties", "patternProperties", "$defs", "definitions"];
const SUBSCHEMAS = ["items", "prefixItems", "additionalProperties", "allOf", "anyOf", "oneOf", "then", "else"];

/** A copy of a JSON Schema with `change` applied to it and to each schema in it, innermost first. */
export function mapSchema(schema: JsonObject, change: (schema: JsonObject) => JsonObject): JsonObject {
  const visit = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(visit);
    return isJsonObject(value) ? mapSchema(value, change) : value;
  };
  const entries = Object.entries(schema).map(([keyword, value]): [string, Json] => {
    if (SUBSCHEMAS.includes(keyword)) return [keyword, visit(value)];
    if (!SCHEMA_MAPS.includes(keyword) || !isJsonObject(value)) return [keyword, value];
    return [keyword, Object.fromEntries(Object.entries(value).map(([name, child]) => [name, visit(child)]))];
  });
  return change(Object.fromEntries(entries));
}
