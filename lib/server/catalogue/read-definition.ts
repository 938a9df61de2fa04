import type { ToolDefinition } from "@/lib/contract/tool";
import type { Store } from "../db/connection";
import type { StoredExecution } from "../executions/stored";

/** A tool as it stood at one version, in force or not. */
export async function readDefinition(
  { prisma }: Store,
  { provider, name, version }: { provider: string | null; name: string; version: number | null },
): Promise<ToolDefinition | null> {
  if (provider === null || version === null) return null;
  const row = await prisma.toolVersion.findUnique({ where: { provider_name_version: { provider, name, version } } });
  return row && (JSON.parse(row.definition) as ToolDefinition);
}

/** The definition that an execution's newest judgement read. */
export function readJudgedDefinition(store: Store, { row, judged }: StoredExecution): Promise<ToolDefinition | null> {
  return readDefinition(store, { provider: row.provider, name: row.tool, version: judged?.toolVersion ?? null });
}
