import { ParaafError } from "@/lib/contract/errors";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import type { Reader } from "../db/connection";
import { findSettingsKey } from "../db/hot-path";
import type { Transaction } from "../db/write-queue";
import { readRules } from "../rules/read-rules";
import { ruleSetOf } from "../rules/rules-at";
import { toolsInForce, type AcceptedTool } from "./tools-in-force";

export type { AcceptedTool };

/** The tools and rules in force. */
export interface Settings {
  toolsByName: ReadonlyMap<string, readonly AcceptedTool[]>;
  rules: RuleSet;
  rulesVersion: number;
}

async function readSettings(store: Reader): Promise<Settings> {
  const toolsByName = new Map<string, AcceptedTool[]>();
  for (const tool of await toolsInForce(store)) {
    const { name } = tool.definition;
    toolsByName.set(name, [...(toolsByName.get(name) ?? []), tool]);
  }
  const document = await readRules(store);
  return { toolsByName, rules: ruleSetOf(document), rulesVersion: document.version };
}

let cached: { key: string; settings: Promise<Settings> } | undefined;

/** The head names the last change of settings, so the cache is never behind, whichever process made that change. */
export function settingsAt(store: Reader, key: string): Promise<Settings> {
  if (cached?.key !== key) {
    cached = { key, settings: readSettings(store) };
    cached.settings.catch(() => (cached = undefined));
  }
  return cached.settings;
}

export async function settingsInForce(store: Reader): Promise<Settings> {
  return settingsAt(store, await findSettingsKey(store.sql));
}

export function settingsOf(tx: Transaction): Promise<Settings> {
  return settingsAt(tx, tx.head.settings);
}

export function toolOf(settings: Settings, provider: string | null, name: string): AcceptedTool | null {
  return settings.toolsByName.get(name)?.find((tool) => tool.provider === provider) ?? null;
}

/** Takes a bare name or provider/name. */
export function resolveTool(settings: Settings, reference: string): AcceptedTool | null {
  const slash = reference.indexOf("/");
  const qualified = slash > 0 ? toolOf(settings, reference.slice(0, slash), reference.slice(slash + 1)) : null;
  if (qualified) return qualified;

  const candidates = settings.toolsByName.get(reference) ?? [];
  if (candidates.length <= 1) return candidates[0] ?? null;
  const detail = `Name the provider: ${candidates.map(({ provider }) => `${provider}/${reference}`).join(" or ")}.`;
  throw new ParaafError("ambiguous_tool", detail, { errors: [{ pointer: "/tool", detail }] });
}
