import { z } from "zod";
import { isJsonObject, type Json } from "./json";

export const pointerSchema = z.string().regex(/^(\/([^~/]|~[01])*)*$/, 'Expected a JSON Pointer, such as "/amount"');

function escapeSegment(segment: PropertyKey): string {
  return String(segment).replaceAll("~", "~0").replaceAll("/", "~1");
}

export function toPointer(segments: readonly PropertyKey[]): string {
  return segments.map((segment) => `/${escapeSegment(segment)}`).join("");
}

export function childPointer(parent: string, segment: string | number): string {
  return `${parent}/${escapeSegment(segment)}`;
}

export function toSegments(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** Reads own properties only, so `/constructor` finds nothing. */
export function valueAt(root: Json | undefined, pointer: string): Json | undefined {
  let value = root;
  for (const segment of toSegments(pointer)) {
    if (Array.isArray(value)) value = /^(0|[1-9]\d*)$/.test(segment) ? value[Number(segment)] : undefined;
    else if (isJsonObject(value) && Object.hasOwn(value, segment)) value = value[segment];
    else return undefined;
  }
  return value;
}

export interface Leaf {
  pointer: string;
  value: Json;
}

/** Every scalar, empty array and empty object under `root`, in document order. An empty root has none. */
export function leavesOf(root: Json): Leaf[] {
  const leaves: Leaf[] = [];
  const visit = (value: Json, pointer: string): void => {
    const children = typeof value === "object" && value !== null ? Object.entries(value) : null;
    if (children === null || (children.length === 0 && pointer !== "")) leaves.push({ pointer, value });
    else for (const [key, child] of children) visit(child, childPointer(pointer, key));
  };
  visit(root, "");
  return leaves;
}
