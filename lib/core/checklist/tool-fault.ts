import type { ToolDefinition } from "@/lib/contract/tool";
import { EFFECTS_KEY, readChecklist } from "./read-checklist";

/** Why calls cannot be judged by this definition, or null if they can. */
export function toolFault(definition: ToolDefinition): string | null {
  const effects = definition._meta?.[EFFECTS_KEY] ?? [];
  if (!Array.isArray(effects) || effects.some((effect) => typeof effect !== "string")) {
    return `_meta["${EFFECTS_KEY}"] must be a list of texts, such as ["money_sent"]`;
  }
  return readChecklist(definition).fault;
}
