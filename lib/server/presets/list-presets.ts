import type { Preset } from "@/lib/contract/preset";
import type { App } from "../app";
import { viewPreset } from "./view-preset";

export async function listPresets(app: App): Promise<Preset[]> {
  const rows = await app.db.prisma.preset.findMany({ where: { withdrawnAt: null }, orderBy: { id: "desc" } });
  return rows.map(viewPreset);
}
