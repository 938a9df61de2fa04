import { isJsonObject } from "@/lib/contract/json";
import { measureOf } from "../numbers/measure";
import type { Sought } from "../sought";
import type { Node } from "./index-results";

const NAMING_KEYS = [
  "name",
  "title",
  "label",
  "subject",
  "description",
  "summary",
  "display_name",
  "displayName",
  "naam",
];

function isId(sought: Sought): boolean {
  return (
    (typeof sought.value === "string" && /^\S*\d\S*$/.test(sought.text.slice(0, 100))) ||
    measureOf(sought).kind === "code"
  );
}

/**
 * How much the place of an id tells a reviewer: most in a record that names the thing, and least in a bare list.
 * For any other value all places are alike, so that the newest is shown.
 */
export function howTelling(sought: Sought, { parent }: Node): number {
  const record = parent?.value;
  if (!isJsonObject(record) || !isId(sought)) return 0;
  return NAMING_KEYS.some((key) => typeof record[key] === "string") ? 4 : 1;
}
