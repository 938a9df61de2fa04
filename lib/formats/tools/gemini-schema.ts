import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { camelCased } from "../json/camel-cased";

/** Protobuf writes these 64-bit numbers as text. */
const COUNT = /^(?:min|max)(?:Items|Length|Properties)$/;

function eachSchema(schemas: Json): Json {
  if (Array.isArray(schemas)) return schemas.map(fromGeminiSchema);
  if (!isJsonObject(schemas)) return schemas;
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, fromGeminiSchema(schema)]));
}

function keyword(key: string, value: Json, type: string): JsonObject {
  if (key === "type" && typeof value === "string") return type === "type_unspecified" ? {} : { type };
  if (key === "properties" || key === "anyOf") return { [key]: eachSchema(value) };
  if (key === "items" || key === "additionalProperties") return { [key]: fromGeminiSchema(value) };
  if (key === "defs") return { $defs: eachSchema(value) };
  if (key === "ref") return { $ref: String(value).replace("#/defs/", "#/$defs/") };
  // Its enums hold text, also for a number.
  if (key === "enum" && Array.isArray(value) && (type === "integer" || type === "number"))
    return { enum: value.map(Number) };
  return { [key]: COUNT.test(key) ? Number(value) : value };
}

/** Gemini's own dialect of OpenAPI, as JSON Schema. */
export function fromGeminiSchema(schema: Json): Json {
  if (!isJsonObject(schema)) return schema;
  const type = String(schema.type).toLowerCase();
  const keywords = Object.entries(camelCased(schema)).map(([key, value]) => keyword(key, value, type));
  return Object.fromEntries(keywords.flatMap((each) => Object.entries(each)));
}
