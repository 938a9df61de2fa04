import type { ToolDefinition } from "@/lib/contract/tool";
import type { Reader } from "../db/connection";
import { findToolVersion } from "../db/find-settings";
import type { StoredExecution } from "../executions/stored";

/** A tool as it stood at one version, in force or not. */
export async function readDefinition(
  { sql }: Reader,
  { provider, name, version }: { provider: string | null; name: string; version: number | null },
): Promise<ToolDefinition | null> {
  if (provider === null || version === null) return null;
  const text = (await findToolVersion(sql, provider, name, version))?.definition;
  return text === undefined ? null : (JSON.parse(text) as ToolDefinition);
}

/** The definition that an execution's newest judgement read. */
export function readJudgedDefinition(store: Reader, { row, judged }: StoredExecution): Promise<ToolDefinition | null> {
  return readDefinition(store, { provider: row.provider, name: row.tool, version: judged?.toolVersion ?? null });
}
