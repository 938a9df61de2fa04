import { hash } from "node:crypto";
import canonicalize from "canonicalize";
import type { Json } from "@/lib/contract/json";

/** The RFC 8785 form: equal values give equal text, whatever the order of their keys. */
export function canonicalText(value: Json): string {
  return canonicalize(value) ?? "";
}

export function digestOf(value: Json): string {
  return `sha256:${hash("sha256", canonicalText(value))}`;
}
