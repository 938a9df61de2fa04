import type { Json } from "@/lib/contract/json";

export function isLongText(value: Json | undefined): value is string {
  return typeof value === "string" && (value.length > 160 || value.includes("\n"));
}
