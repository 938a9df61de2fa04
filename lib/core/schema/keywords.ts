import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";

/** The subschemas under a keyword that holds one, or a list of them. */
export function schemasOf(value: Json | undefined): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : isJsonObject(value) ? [value] : [];
}

/** The subschemas under a keyword that holds them by name. */
export function namedSchemasOf(value: Json | undefined): [string, JsonObject][] {
  if (!isJsonObject(value)) return [];
  return Object.entries(value).filter((entry): entry is [string, JsonObject] => isJsonObject(entry[1]));
}

export function propertyNamesOf(parts: Iterable<JsonObject>): Set<string> {
  return new Set([...parts].flatMap((part) => namedSchemasOf(part.properties).map(([name]) => name)));
}

export function propertyOf(schema: JsonObject, name: string): JsonObject | undefined {
  const { properties } = schema;
  return isJsonObject(properties) && Object.hasOwn(properties, name) ? schemasOf(properties[name])[0] : undefined;
}

/** A keyword that holds one text, or a list of them. */
export function textsOf(value: Json | undefined): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

export function branchesOf(schema: JsonObject): JsonObject[] {
  return [...schemasOf(schema.anyOf), ...schemasOf(schema.oneOf)];
}

/** The subschemas that apply only when the value meets some condition. */
export function conditionalsOf(schema: JsonObject): JsonObject[] {
  const dependent = [...namedSchemasOf(schema.dependentSchemas), ...namedSchemasOf(schema.dependencies)];
  return [...schemasOf(schema.then), ...schemasOf(schema.else), ...dependent.map(([, subschema]) => subschema)];
}
