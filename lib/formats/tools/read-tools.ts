import { isJsonObject, type Json } from "@/lib/contract/json";
import type { InvalidTool, ToolDefinition } from "@/lib/contract/tool";
import { objectOf } from "../messages/piece";
import { readTool } from "./read-tool";

function listIn(body: Json): Json | undefined {
  if (!isJsonObject(body)) return body;
  if (body.type === "namespace" || body.functionDeclarations || body.function_declarations) return [body];
  return body.tools ?? objectOf(body.result ?? body.toolConfig).tools;
}

/** An entry of a list can be a group of tools: Gemini's declarations, or an OpenAI namespace. */
function toolsIn(entry: Json): Json[] {
  if (!isJsonObject(entry)) return [entry];
  const declarations = entry.functionDeclarations ?? entry.function_declarations;
  if (Array.isArray(declarations)) return declarations.map((tool) => ({ ...objectOf(tool), type: "function" }));
  if (entry.type === "namespace" && Array.isArray(entry.tools)) return entry.tools;
  return "cachePoint" in entry ? [] : [entry];
}

/** Reads an array of tools, or a `tools/list` result with or without its JSON-RPC envelope. Null if it is neither. */
export function readTools(body: Json): { tools: ToolDefinition[]; invalid: InvalidTool[] } | null {
  const list = listIn(body);
  if (!Array.isArray(list)) return null;
  const entries = list.flatMap(toolsIn).map(readTool);
  const counts = new Map<string, number>();
  for (const { name } of entries) counts.set(name, (counts.get(name) ?? 0) + 1);

  const tools: ToolDefinition[] = [];
  const invalid: InvalidTool[] = [];
  entries.forEach((entry, index) => {
    const count = counts.get(entry.name);
    if ("detail" in entry) invalid.push({ ...entry, name: entry.name || `(tool ${index + 1})` });
    else if (count === 1) tools.push(entry);
    // Neither is taken: the one that is dropped might be the one with the stricter labels.
    else invalid.push({ name: entry.name, detail: `This name appears ${count} times in the list. Keep one.` });
  });
  return { tools, invalid };
}
