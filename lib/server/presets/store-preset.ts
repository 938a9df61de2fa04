import type { Actor } from "@/lib/contract/history";
import type { Preset } from "@/lib/contract/preset";
import type { Transaction } from "../db/write-queue";
import { newId } from "../hashing";
import { appendEntry } from "../ledger/append-entry";
import { markWithdrawn } from "./withdraw-preset";
import { viewPreset } from "./view-preset";

/** It takes the place of an earlier preset for the same slot and user. */
export async function storePreset(
  tx: Transaction,
  actor: Actor,
  preset: Omit<Preset, "id" | "createdAt">,
): Promise<Preset> {
  const { provider, tool, user, consentedBy } = preset;
  const place = { provider, tool, user, slot: JSON.stringify(preset.slot), withdrawnAt: null };
  for (const { id } of await tx.prisma.preset.findMany({ where: place })) await markWithdrawn(tx, actor, id);

  const consent = preset.consent ? JSON.stringify(preset.consent) : null;
  const data = {
    id: newId("pre"),
    ...place,
    value: JSON.stringify(preset.value),
    consentedBy,
    consent,
    createdAt: tx.now,
  };
  const row = await tx.prisma.preset.create({ data });
  await appendEntry(tx, { kind: "preset.saved", subject: row.id, record: { actor, row } });
  return viewPreset(row);
}
