import type { Actor } from "@/lib/contract/history";
import { sameJson, type Json } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Transaction } from "../db/write-queue";
import { appendSettingsEntry } from "../ledger/append-entry";
import { settingsOf, toolOf, type Settings } from "./settings";

export interface CatalogueChange {
  provider: string;
  accept: readonly ToolDefinition[];
  remove: readonly string[];
}

export function isInForce(settings: Settings, provider: string, definition: ToolDefinition): boolean {
  return sameJson(toolOf(settings, provider, definition.name)?.definition as Json | undefined, definition as Json);
}

/** Gives each changed definition a new version. Gives the names of the tools that changed or went. */
export async function acceptTools(
  tx: Transaction,
  actor: Actor,
  { provider, accept, remove }: CatalogueChange,
): Promise<string[]> {
  const settings = await settingsOf(tx);
  const changed = accept.filter((definition) => !isInForce(settings, provider, definition));
  if (changed.length === 0 && remove.length === 0) return [];

  const names = changed.map(({ name }) => name);
  const newest = await tx.prisma.toolVersion.groupBy({ by: ["name"], where: { provider }, _max: { version: true } });
  const rows = changed.map((definition) => ({
    provider,
    name: definition.name,
    version: (newest.find(({ name }) => name === definition.name)?._max.version ?? 0) + 1,
    definition: JSON.stringify(definition),
    acceptedAt: tx.now,
    acceptedBy: actor.name,
  }));
  // One by one: on a composite key, Prisma's updateMany also changes rows that only share parts of the matched keys.
  for (const name of [...names, ...remove]) {
    const version = toolOf(settings, provider, name)?.version;
    if (version === undefined) continue;
    const where = { provider_name_version: { provider, name, version } };
    await tx.prisma.toolVersion.update({ where, data: { retiredAt: tx.now } });
  }
  await tx.prisma.toolVersion.createMany({ data: rows });
  await tx.prisma.proposal.deleteMany({ where: { provider, name: { in: names } } });
  await appendSettingsEntry(tx, {
    kind: "tools.accepted",
    subject: provider,
    record: { actor, accepted: rows, removed: remove },
  });
  return [...names, ...remove];
}
