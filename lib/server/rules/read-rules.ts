import { ParaafError } from "@/lib/contract/errors";
import type { Rules } from "@/lib/contract/rules";
import type { Reader } from "../db/connection";
import { findRules } from "../db/find-settings";

export const EMPTY: Rules = { version: 0, source: "rules: []\n", savedAt: null, savedBy: null };

/** The document at one version, or the one in force. */
export async function readRules({ sql }: Reader, version?: number): Promise<Rules> {
  if (version === 0) return EMPTY;
  const row = await findRules(sql, version);
  if (!row && version !== undefined) throw new ParaafError("not_found", `The rules have no version ${version}.`);
  return row ?? EMPTY;
}
