import { isJsonObject, type Json } from "@/lib/contract/json";
import type { InvalidTool, ToolDefinition } from "@/lib/contract/tool";
import { readTool } from "./read-tool";

function listIn(body: Json): Json | undefined {
  if (!isJsonObject(body)) return body;
  return body.tools ?? (isJsonObject(body.result) ? body.result.tools : undefined);
}

/** Reads an array of tools, or a `tools/list` result with or without its JSON-RPC envelope. Null if it is neither. */
export function readTools(body: Json): { tools: ToolDefinition[]; invalid: InvalidTool[] } | null {
  const list = listIn(body);
  if (!Array.isArray(list)) return null;
  const entries = list.map(readTool);
  const counts = new Map<string, number>();
  for (const { name } of entries) counts.set(name, (counts.get(name) ?? 0) + 1);

  const tools: ToolDefinition[] = [];
  const invalid: InvalidTool[] = [];
  entries.forEach((entry, index) => {
    const count = counts.get(entry.name);
    if ("detail" in entry) invalid.push({ ...entry, name: entry.name || `(tool ${index + 1})` });
    else if (count === 1) tools.push(entry);
    // Neither is taken: the one that is dropped might be the one with the stricter labels.
    else invalid.push({ name: entry.name, detail: `This name stands ${count} times in the list. Keep one.` });
  });
  return { tools, invalid };
}
