import type { Json } from "@/lib/contract/json";
import type { InvalidTool, ToolDefinition } from "@/lib/contract/tool";
import { toolFault } from "@/lib/core/checklist/tool-fault";
import { readTool } from "@/lib/formats/tools/read-tool";
import { readTools } from "@/lib/formats/tools/read-tools";

/** Definitions by name. One that is not valid is kept, so that its calls can say why. */
export type ToolSet = ReadonlyMap<string, ToolDefinition | InvalidTool>;

export const NO_TOOLS: ToolSet = new Map();

const MAX_KNOWN = 2_000;

/** The core caches what it compiles by identity, so equal definitions must be one object. */
const known = new Map<string, ToolDefinition | InvalidTool>();

function compiled(tool: ToolDefinition | InvalidTool): ToolDefinition | InvalidTool {
  if ("detail" in tool) return tool;
  const text = JSON.stringify(tool);
  const seen = known.get(text);
  if (seen) return seen;
  const detail = toolFault(tool);
  const result = detail === null ? tool : { name: tool.name, detail };
  if (known.size >= MAX_KNOWN) known.clear();
  known.set(text, result);
  return result;
}

export function definitionOf(value: Json): ToolDefinition | InvalidTool {
  return compiled(readTool(value));
}

/** Null if it is no list of tools. */
export function toolSetOf(list: Json | undefined): ToolSet | null {
  const read = readTools(list ?? null);
  return read && new Map([...read.invalid, ...read.tools].map((tool) => [tool.name, compiled(tool)]));
}
