import { ParaafError } from "@/lib/contract/errors";
import type { ToolDefinition } from "@/lib/contract/tool";
import { NO_RULES, type RuleSet } from "@/lib/core/rules/rule-set";
import type { Store } from "../db/connection";
import type { Transaction } from "../db/write-queue";

export interface AcceptedTool {
  provider: string;
  version: number;
  definition: ToolDefinition;
}

/** The tools and rules in force. */
export interface Settings {
  toolsByName: ReadonlyMap<string, readonly AcceptedTool[]>;
  rules: RuleSet;
  rulesVersion: number;
}

export async function readSettings({ prisma }: Store): Promise<Settings> {
  const toolsByName = new Map<string, AcceptedTool[]>();
  for (const { provider, name, version, definition } of await prisma.toolVersion.findMany({
    where: { retiredAt: null },
  })) {
    const tool = { provider, version, definition: JSON.parse(definition) as ToolDefinition };
    toolsByName.set(name, [...(toolsByName.get(name) ?? []), tool]);
  }
  return { toolsByName, rules: NO_RULES, rulesVersion: 0 };
}

let cached: { key: string; settings: Settings } | undefined;

/** The head names the last change of settings, so the cache is never behind, whichever process made that change. */
export async function settingsOf(tx: Transaction): Promise<Settings> {
  const key = tx.head.settings;
  if (cached?.key !== key) cached = { key, settings: await readSettings(tx) };
  return cached.settings;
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
