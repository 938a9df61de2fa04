import type { ToolDefinition } from "@/lib/contract/tool";
import { rememberByIdentity } from "@/lib/core/remember";
import type { Rule, RuleSet } from "@/lib/core/rules/rule-set";
import { meantTool, namesCall, namesTool } from "@/lib/core/rules/scope";
import { parseRules } from "@/lib/core/rules/parse-rules";
import { declaresSecrets, type Secrecy } from "@/lib/core/secrets/secret-places";
import { settingsInForce, toolOf, type Settings } from "../catalogue/settings";
import type { Store } from "../db/connection";
import type { Calls } from "../teams/visibility";

export type SecretRule = Extract<Rule, { verb: "secret" }>;

/** All that makes a field secret now, or ever did. A call stays masked by the rules and tool that it was judged under. */
export interface SecretSettings {
  settings: Settings;
  rulesByVersion: ReadonlyMap<number, SecretRule[]>;
  tools: { provider: string; version: number; isInForce: boolean; definition: ToolDefinition }[];
}

function secretRulesIn({ rules }: RuleSet): SecretRule[] {
  return rules.filter((rule) => rule.verb === "secret");
}

async function readSecretSettings({ prisma }: Store, settings: Settings): Promise<SecretSettings | null> {
  const rulesByVersion = new Map([[settings.rulesVersion, secretRulesIn(settings.rules)]]);
  for (const { version, source } of await prisma.rulesVersion.findMany({ where: { source: { contains: "secret" } } })) {
    const read = parseRules(source);
    if (!("faults" in read)) rulesByVersion.set(version, secretRulesIn(read.rules));
  }
  const unaccepted = (await prisma.proposal.findMany())
    .filter(({ provider, name }) => toolOf(settings, provider, name) === null)
    .map((proposal) => ({ ...proposal, version: 0, retiredAt: null }));
  const tools = [...(await prisma.toolVersion.findMany()), ...unaccepted]
    .filter(({ definition }) => /writeOnly|password|secret/i.test(definition))
    .map(({ provider, version, retiredAt, definition }) => ({
      ...{ provider, version, isInForce: retiredAt === null },
      definition: JSON.parse(definition) as ToolDefinition,
    }))
    .filter(({ definition }) => declaresSecrets(definition));
  const hasRules = [...rulesByVersion.values()].some((rules) => rules.length > 0);
  return hasRules || tools.length > 0 ? { settings, rulesByVersion, tools } : null;
}

const known = new WeakMap<Settings, SecretSettings | null>();

/** Null in an install that has never had a secret. */
export async function secretSettingsOf(store: Store): Promise<SecretSettings | null> {
  const settings = await settingsInForce(store);
  if (!known.has(settings)) known.set(settings, await readSecretSettings(store, settings));
  return known.get(settings) ?? null;
}

const toolGlobsOf = rememberByIdentity(({ rulesByVersion }: SecretSettings) => [
  ...new Set([...rulesByVersion.values()].flat().flatMap(({ scope }) => scope.tool ?? "*")),
]);

export function mayHoldSecrets(secret: SecretSettings, tool: string): boolean {
  return [tool, meantTool(tool, null)?.tool ?? tool].some(
    (name) =>
      secret.tools.some(({ definition }) => definition.name === name) ||
      namesTool(toolGlobsOf(secret), name, null) !== false,
  );
}

/** The versions that a judgement read, and whether a rule's `when` may hold for it. */
interface VersionsRead {
  rulesVersion: number;
  toolVersion: number | null;
  mayHold: (rule: SecretRule) => boolean;
}

/** A scope that cannot be told keeps the secret. */
export function secrecyOf(
  { settings, rulesByVersion, tools }: SecretSettings,
  calls: Calls,
  judged?: VersionsRead,
): Secrecy {
  const rules = [...new Set([settings.rulesVersion, judged?.rulesVersion ?? 0])]
    .flatMap((version) => rulesByVersion.get(version) ?? [])
    .filter((rule) => namesCall(rule.scope, calls) !== false && (judged?.mayHold(rule) ?? true));
  const names = [calls, meantTool(calls.tool, calls.provider) ?? calls];
  const own = tools.filter(
    ({ provider, version, isInForce, definition }) =>
      names.some((named) => definition.name === named.tool && provider === (named.provider ?? provider)) &&
      (isInForce || version === (judged?.toolVersion ?? version)),
  );
  return { definitions: own.map(({ definition }) => definition), pointers: rules.flatMap(({ pointers }) => pointers) };
}
