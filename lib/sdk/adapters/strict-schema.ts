import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import { mapSchema } from "../model/map-schema";

// OpenAI's strict mode writes an optional field as a required one that may be null.

function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

function isNullable(schema: Json | undefined): boolean {
  if (!isJsonObject(schema)) return false;
  return [schema.type].flat().includes("null") || listOf(schema.anyOf).some(isNullable);
}

/** The schema as its author meant it, so that nobody is asked for a field that may be left out. */
export function withOptionalFields(strict: JsonObject): JsonObject {
  return mapSchema(strict, (schema) => {
    const { properties, required } = schema;
    if (!isJsonObject(properties) || !Array.isArray(required)) return schema;
    return { ...schema, required: required.filter((name) => !isNullable(properties[String(name)])) };
  });
}

function shapeOf(schema: Json | undefined, root: JsonObject): JsonObject {
  if (!isJsonObject(schema)) return {};
  const target = typeof schema.$ref === "string" ? valueAt(root, schema.$ref.slice(1)) : undefined;
  if (isJsonObject(target)) return target;
  const [branch, ...others] = listOf(schema.anyOf).filter((option) => isJsonObject(option) && option.type !== "null");
  return branch !== undefined && others.length === 0 ? shapeOf(branch, root) : schema;
}

/** Puts back the nulls that a strict tool expects for what was left out. */
export function withNulls(value: Json, schema: Json | undefined, root: JsonObject): Json {
  const { items, properties, required } = shapeOf(schema, root);
  if (Array.isArray(value)) return value.map((item) => withNulls(item, items, root));
  if (!isJsonObject(value) || !isJsonObject(properties)) return value;
  const nulls = listOf(required).filter((name) => isNullable(properties[String(name)]));
  return Object.fromEntries([
    ...nulls.map((name) => [name, null]),
    ...Object.entries(value).map(([name, child]) => [name, withNulls(child, properties[name], root)]),
  ]) as JsonObject;
}
