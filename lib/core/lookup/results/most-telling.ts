import { isJsonObject } from "@/lib/contract/json";
import { measureOf } from "../numbers/measure";
import { nameOf } from "../records/record-fields";
import type { SearchValue } from "../search-value";
import { isInExample } from "./examples";
import type { Node } from "./index-results";
import { isRelated } from "./says-little";

export function isId(sought: SearchValue): boolean {
  return (
    (typeof sought.value === "string" && /^\S*\d\S*$/.test(sought.text.slice(0, 100))) ||
    measureOf(sought).kind === "code"
  );
}

function tellingOfRecord(sought: SearchValue, { parent, name }: Node): number {
  if (!parent || !isJsonObject(parent.value) || !isId(sought)) return 0;
  return name === "id" || parent.key === sought.text || nameOf(parent.value) !== null ? 4 : 1;
}

/**
 * How much a place tells a reviewer. An id tells most in the thing's own record, and least in a bare list. A related
 * name outweighs a mere record, but not the thing's own.
 */
export function howTelling(sought: SearchValue, node: Node, tool: string): number {
  if (isInExample(node)) return -1;
  return tellingOfRecord(sought, node) + (isRelated(sought, node, tool) ? 2 : 0);
}
