import type { Actor } from "@/lib/contract/history";
import type { Preset } from "@/lib/contract/preset";
import type { Transaction } from "../db/write-queue";
import { newId } from "../hashing";
import { appendEntry } from "../ledger/append-entry";
import { markWithdrawn } from "./withdraw-preset";
import { viewPreset } from "./view-preset";

export type NewPreset = Omit<Preset, "id" | "createdAt">;

/** The columns that say which slot of whose calls it is for. */
export function placeOf({
  provider,
  tool,
  user,
  slot,
}: NewPreset): Pick<Preset, "provider" | "tool" | "user" | "slot"> {
  return { provider, tool, user, slot: JSON.stringify(slot) };
}

/** It takes the place of an earlier preset for the same slot and user. */
export async function storePreset(tx: Transaction, actor: Actor, preset: NewPreset): Promise<Preset> {
  const place = { ...placeOf(preset), withdrawnAt: null };
  for (const { id } of await tx.prisma.preset.findMany({ where: place })) await markWithdrawn(tx, actor, id);

  const consent = preset.consent ? JSON.stringify(preset.consent) : null;
  const data = {
    id: newId("pre"),
    ...place,
    value: JSON.stringify(preset.value),
    consentedBy: preset.consentedBy,
    consent,
    createdAt: tx.now,
  };
  const row = await tx.prisma.preset.create({ data });
  await appendEntry(tx, { kind: "preset.saved", subject: row.id, record: { actor, row } });
  return viewPreset(row);
}
