import type { ToolDefinition } from "@/lib/contract/tool";
import type { Reader } from "../db/connection";
import { findToolsInForce } from "../db/find-settings";

export interface AcceptedTool {
  provider: string;
  version: number;
  acceptedAt: string;
  definition: ToolDefinition;
}

/** What is compiled from a definition is cached by identity, so the same text gives the same object again. */
let parsed = new Map<string, ToolDefinition>();

/** By provider, then by name. */
export async function toolsInForce({ sql }: Reader): Promise<AcceptedTool[]> {
  const rows = await findToolsInForce(sql);
  const before = parsed;
  parsed = new Map();
  return rows.map(({ provider, version, acceptedAt, definition: text }) => {
    const definition = before.get(text) ?? (JSON.parse(text) as ToolDefinition);
    parsed.set(text, definition);
    return { provider, version, acceptedAt, definition };
  });
}
