import type { JsonObject } from "@/lib/contract/json";
import { textsOf } from "./keywords";

/** They name or hold things for references, which are resolved beforehand, or would change how Ajv runs. */
const DROPPED = new Set([
  ...["$schema", "$id", "id", "$anchor", "$dynamicAnchor", "$recursiveAnchor", "$vocabulary", "$async"],
  ...["$defs", "definitions", "$ref", "$dynamicRef", "$recursiveRef", "nullable", "additionalItems"],
]);

const BOUNDS = [
  ["exclusiveMinimum", "minimum"],
  ["exclusiveMaximum", "maximum"],
] as const;

/** One schema's own keywords as draft 2020-12 has them, from draft 7, draft 4 or OpenAPI. */
export function modernise(schema: JsonObject): JsonObject {
  const modern = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !DROPPED.has(keyword)));
  if (Array.isArray(schema.items)) {
    modern.prefixItems = schema.items;
    modern.items = schema.additionalItems ?? true;
  }
  for (const [exclusive, inclusive] of BOUNDS) {
    if (typeof schema[exclusive] !== "boolean") continue;
    Reflect.deleteProperty(modern, exclusive);
    if (schema[exclusive] && schema[inclusive] !== undefined) modern[exclusive] = schema[inclusive];
  }
  if (schema.nullable === true && schema.type !== undefined) {
    modern.type = [...new Set([...textsOf(schema.type), "null"])];
    if (Array.isArray(schema.enum) && !schema.enum.includes(null)) modern.enum = [...schema.enum, null];
  }
  return modern;
}
