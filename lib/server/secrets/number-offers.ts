import { sameJson, type Json } from "@/lib/contract/json";
import type { Mask } from "@/lib/core/secrets/mask";

/**
 * The values on offer for a slot, as they are shown. Masks look alike, so each gets its place in the list, and a pick
 * says which one is meant. The slot's `own` value keeps the mask that it has in the slot.
 */
export function numberOffers(mask: Mask, offered: readonly Json[], own?: Json): Json[] {
  return offered.map((value, position) => {
    const shown = mask.value(value);
    return typeof shown === "string" && shown !== value && !sameJson(value, own) ? `${shown} (${position + 1})` : shown;
  });
}
