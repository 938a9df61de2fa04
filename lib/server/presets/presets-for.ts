import type { SavedPreset } from "@/lib/core/facts";
import type { Reader } from "../db/connection";
import { findPresets } from "../db/hot-path";
import type { ExecutionRow } from "../db/rows";
import { viewPreset } from "./view-preset";

/** The user's own presets for this tool, and the shared ones. */
export async function presetsFor(
  store: Reader,
  call: Pick<ExecutionRow, "provider" | "tool" | "user">,
): Promise<SavedPreset[]> {
  if (call.provider === null) return [];
  const rows = await findPresets(store.sql, call.provider, call.tool, call.user);
  return rows.map(viewPreset).map(({ id, slot, value, user }) => ({ id, slot, value, user }));
}
