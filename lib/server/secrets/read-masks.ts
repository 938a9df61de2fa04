import type { Secret } from "@/lib/core/secrets/find-secrets";
import { maskOf, type Mask } from "@/lib/core/secrets/mask";
import type { Store } from "../db/connection";
import { inChunks } from "../db/statements";
import { readSecrets } from "./read-secrets";
import { mayHoldSecrets, secretSettingsOf, type SecretSettings } from "./secrecy";

export interface CallMask {
  /** The slots that are secret, whether or not they have a value. */
  slots: ReadonlySet<string>;
  /** Null while there is no value to hide. */
  mask: Mask | null;
  /** What the mask hides. */
  secrets: readonly Secret[];
}

/** What the user said for one call is in the messages of the calls before and after it too. */
async function secretsInConversation(store: Store, secret: SecretSettings, conversation: string): Promise<Secret[]> {
  const secrets = new Set<Secret>();
  for (const row of await store.prisma.execution.findMany({ where: { conversation } })) {
    if (mayHoldSecrets(secret, row.tool))
      for (const found of (await readSecrets(store, secret, row)).secrets) secrets.add(found);
  }
  return [...secrets];
}

/** By id, for those of these executions that have anything to do with a secret. */
export async function readMasks(store: Store, ids: readonly string[]): Promise<Map<string, CallMask>> {
  const masks = new Map<string, CallMask>();
  const secret = ids.length === 0 ? null : await secretSettingsOf(store);
  if (!secret) return masks;
  const byConversation = new Map<string | null, Secret[]>([[null, []]]);
  for (const chunk of inChunks(ids)) {
    for (const row of await store.prisma.execution.findMany({ where: { id: { in: chunk } } })) {
      const { slots, secrets } = await readSecrets(store, secret, row);
      const around =
        byConversation.get(row.conversation) ?? (await secretsInConversation(store, secret, row.conversation ?? ""));
      byConversation.set(row.conversation, around);
      const all = [...secrets, ...around];
      const mask = maskOf(all);
      if (mask || slots.length > 0) masks.set(row.id, { slots: new Set(slots), mask, secrets: all });
    }
  }
  return masks;
}

export async function readMask(store: Store, id: string): Promise<Mask | null> {
  return (await readMasks(store, [id])).get(id)?.mask ?? null;
}
