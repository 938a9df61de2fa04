import { sameJson } from "@/lib/contract/json";
import { warn } from "../warnings";
import type { SearchSource } from "./source";
import { isDefault } from "./stated-default";

/** A saved preset, the user's own before a shared one; then the schema's default, which only vouches. */
export const preset: SearchSource = ({ facts, slot, sought }) => {
  const saved = facts.presets.filter((candidate) => candidate.slot === slot);
  const chosen = saved.find(({ user }) => user !== null) ?? saved[0];
  if (chosen) {
    const differs = sought !== null && !sameJson(sought.value, chosen.value);
    const warnings = differs ? [warn("preset_differs")] : [];
    return { value: chosen.value, location: { preset: chosen.id }, doubt: differs, warnings };
  }
  if (!sought || !isDefault(sought)) return null;
  return { value: sought.value, location: { default: true }, doubt: false, warnings: [] };
};
