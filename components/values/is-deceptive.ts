import { splitInvisible } from "@/components/ui/invisible";
import type { Json } from "@/lib/contract/json";
import { foreignLetters } from "./mixed-scripts";

/** Whether a value holds a character that cannot be seen, or that passes for another. */
export function isDeceptive(value: Json | undefined, fieldName?: string): boolean {
  if (typeof value !== "string") return false;
  return splitInvisible(value).some((part) => "hidden" in part) || foreignLetters(value, fieldName).length > 0;
}
