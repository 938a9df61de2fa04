import type { Caller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { ConsentedPreset, DirectPreset, Preset } from "@/lib/contract/preset";
import { holdsMask } from "@/lib/contract/secret";
import type { App } from "../app";
import { resolveTool, settingsInForce, settingsOf } from "../catalogue/settings";
import { callsOf, rejudgeOpenExecutions } from "../executions/rejudge-open-executions";
import { actorOf } from "../ledger/append-entry";
import { maskPreset } from "../secrets/mask-preset";
import { secretSettingsOf } from "../secrets/secrecy";
import { seesPreset } from "../teams/sees-preset";
import { invalidAt } from "../validate";
import { checkPreset } from "./check-preset";
import { saveConsentedPreset } from "./save-consented-preset";
import { storePreset } from "./store-preset";

/** The caller is recorded as consenting. */
export function saveDirectPreset(
  app: App,
  actor: Actor,
  { tool: reference, slot, value, user }: DirectPreset,
): Promise<Preset> {
  return app.transaction(async (tx) => {
    const tool = resolveTool(await settingsOf(tx), reference);
    if (!tool) throw invalidAt("/tool", `The catalogue has no tool ${reference}.`);
    checkPreset(tool.definition, slot, value);
    const preset = { provider: tool.provider, tool: tool.definition.name, slot, value, user: user ?? null };
    return storePreset(tx, actor, { ...preset, consentedBy: actor.name });
  });
}

async function requireSavable(app: App, caller: Caller, { tool: reference, value, user }: DirectPreset): Promise<void> {
  if (holdsMask(value) && (await secretSettingsOf(app.db))) {
    throw invalidAt("/value", "It holds a masked secret. Type the whole value.");
  }
  const tool = resolveTool(await settingsInForce(app.db), reference);
  const calls = tool && { provider: tool.provider, tool: tool.definition.name, user: user ?? null };
  if (calls && !(await seesPreset(app.db, caller, calls))) {
    throw new ParaafError("forbidden", "This preset would fill the calls of another team. Ask an admin to save it.");
  }
}

export async function savePreset(app: App, caller: Caller, request: DirectPreset | ConsentedPreset): Promise<Preset> {
  const actor = actorOf(caller);
  const quotesConsent = "consent" in request;
  if (quotesConsent !== (caller.role === "agent")) {
    const forms =
      "An agent key sends {execution, slot, consent}; an operator or admin sends {tool, slot, value, user}.";
    throw new ParaafError("forbidden", forms);
  }
  if (!quotesConsent) await requireSavable(app, caller, request);
  const preset = await (quotesConsent
    ? saveConsentedPreset(app, caller, request)
    : saveDirectPreset(app, actor, request));
  // An open execution may rest on the preset that this one replaces.
  const { provider, tool, user } = preset;
  await rejudgeOpenExecutions(app, actor, callsOf(provider, [tool], user));
  return quotesConsent ? preset : maskPreset(app.db, preset);
}
