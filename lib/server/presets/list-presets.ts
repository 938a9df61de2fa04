import type { Caller } from "@/lib/contract/access";
import type { Preset } from "@/lib/contract/preset";
import type { App } from "../app";
import { maskPreset } from "../secrets/mask-preset";
import { seesPreset } from "../teams/sees-preset";
import { viewPreset } from "./view-preset";

export async function listPresets({ db }: App, caller: Caller): Promise<Preset[]> {
  const presets: Preset[] = [];
  for (const row of await db.prisma.preset.findMany({ where: { withdrawnAt: null }, orderBy: { id: "desc" } })) {
    if (await seesPreset(db, caller, row)) presets.push(await maskPreset(db, viewPreset(row)));
  }
  return presets;
}
