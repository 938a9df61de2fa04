import type { Actor } from "@/lib/contract/history";
import type { DirectPreset, Preset } from "@/lib/contract/preset";
import type { App } from "../app";
import { resolveTool, settingsOf } from "../catalogue/settings";
import { invalidAt } from "../validate";
import { storePreset } from "./store-preset";

/** The caller is recorded as consenting. */
export function savePreset(
  app: App,
  actor: Actor,
  { tool: reference, slot, value, user }: DirectPreset,
): Promise<Preset> {
  return app.transaction(async (tx) => {
    const tool = resolveTool(await settingsOf(tx), reference);
    if (!tool) throw invalidAt("/tool", `The catalogue has no tool ${reference}.`);
    const preset = { provider: tool.provider, tool: tool.definition.name, slot, value, user: user ?? null };
    return storePreset(tx, actor, { ...preset, consentedBy: actor.name });
  });
}
