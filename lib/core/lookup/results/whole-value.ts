import type { Json } from "@/lib/contract/json";
import { foldValue } from "../text/fold";

/** The one form of a whole value, so that a field equals a draft however either is spelled. */
export function wholeValueKey(value: Json): string {
  return typeof value === "string" ? foldValue(value) : JSON.stringify(value);
}
