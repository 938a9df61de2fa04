import type { Field } from "@/lib/contract/form";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import type { Slot } from "@/lib/contract/slot";
import type { UserSlot } from "@/lib/contract/user-form";

const PLAIN_KEYWORDS = ["type", "format", "enum", "const", "title", "required"];
const SCHEMA_KEYWORDS = ["items", "prefixItems", "additionalProperties", "oneOf", "anyOf"];

/** Only what picks an input. A description, an example or a default is often where the model's guess came from. */
function shapeOf(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(shapeOf);
  if (!isJsonObject(schema)) return schema;
  const shape: JsonObject = {};
  for (const [keyword, value] of Object.entries(schema)) {
    if (PLAIN_KEYWORDS.includes(keyword)) shape[keyword] = value;
    else if (SCHEMA_KEYWORDS.includes(keyword)) shape[keyword] = shapeOf(value);
    else if (keyword === "properties" && isJsonObject(value)) {
      shape.properties = Object.fromEntries(Object.entries(value).map(([name, field]) => [name, shapeOf(field)]));
    }
  }
  return shape;
}

/** Few schemas say that a text is a date, other than in words. */
function isDay({ description }: Field, { draft, value }: Slot): boolean {
  return /\bYYYY-MM-DD(?![T ]H)/.test(description) || /^\d{4}-\d\d-\d\d$/.test(String(draft ?? value));
}

export function inputFor(slot: Slot, field: Field): UserSlot["field"] {
  const schema = { ...(isDay(field, slot) && { format: "date" }), ...(shapeOf(field.schema) as JsonObject) };
  return { name: field.name, title: field.title, required: field.required, schema };
}
