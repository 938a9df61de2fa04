import type { Json } from "@/lib/contract/json";
import type { Preset } from "@/lib/contract/preset";
import type { PresetRow } from "../db/rows";

export function viewPreset({ withdrawnAt, slot, value, consent, ...rest }: PresetRow): Preset {
  return {
    ...rest,
    slot: JSON.parse(slot) as string,
    value: JSON.parse(value) as Json,
    consent: consent === null ? undefined : (JSON.parse(consent) as Preset["consent"]),
  };
}
