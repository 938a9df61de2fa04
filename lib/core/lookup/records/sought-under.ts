import type { Json, JsonObject } from "@/lib/contract/json";
import { toSought, type Sought } from "../sought";

/** A value of a result, to be sought as if its key were a field of the call. */
export function soughtUnder(name: string, value: Json, schema: JsonObject = {}): Sought {
  return toSought(value, { name, title: name, description: "", schema, required: false, named: true });
}
