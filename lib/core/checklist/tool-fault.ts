import type { ToolDefinition } from "@/lib/contract/tool";
import { EFFECTS_KEY, readChecklist } from "./read-checklist";

/** Each is a slot of every call. */
const MAX_LABELS = 200;

/** Why calls cannot be judged by this definition, or null if they can. */
export function toolFault(definition: ToolDefinition): string | null {
  const effects = definition._meta?.[EFFECTS_KEY] ?? [];
  if (!Array.isArray(effects) || effects.some((effect) => typeof effect !== "string")) {
    return `_meta["${EFFECTS_KEY}"] must be a list of texts, such as ["money_sent"]`;
  }
  const { fault, conditions, confirmations, notices } = readChecklist(definition);
  const labelled = conditions.length + confirmations.length + notices.length;
  return fault ?? (labelled > MAX_LABELS ? `Its descriptions have more than ${MAX_LABELS} labels` : null);
}
