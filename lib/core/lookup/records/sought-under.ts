import type { Field } from "@/lib/contract/form";
import type { Json, JsonObject } from "@/lib/contract/json";
import { toSearchValue, type SearchValue } from "../search-value";

/** A key of a result, as if it were a field of the call. */
export function fieldNamed(name: string, schema: JsonObject = {}): Field {
  return { name, title: name, description: "", schema, required: false, named: true };
}

export function soughtUnder(name: string, value: Json): SearchValue {
  return toSearchValue(value, fieldNamed(name));
}
