import type { Json } from "@/lib/contract/json";
import type { InvalidTool, ToolDefinition } from "@/lib/contract/tool";
import { toolFault } from "@/lib/core/checklist/tool-fault";
import { readTools } from "@/lib/formats/tools/read-tools";
import { invalidAt } from "../validate";

export interface ToolList {
  tools: ToolDefinition[];
  invalid: InvalidTool[];
}

/** A definition that is not valid is named with its fault, and does not stop the rest. */
export function readToolList(body: Json): ToolList {
  const read = readTools(body);
  if (!read) {
    throw invalidAt("", 'Expected an MCP tools/list result ({"tools": [...]}), or an OpenAI or Anthropic tool array.');
  }
  const list: ToolList = { tools: [], invalid: [...read.invalid] };
  for (const tool of read.tools) {
    const detail = toolFault(tool);
    if (detail === null) list.tools.push(tool);
    else list.invalid.push({ name: tool.name, detail });
  }
  return list;
}

/** A tool whose new definition is invalid keeps its old one: removing it would block its open executions for good. */
export function unlisted(names: readonly string[], { tools, invalid }: ToolList): string[] {
  const listed = new Set([...tools, ...invalid].map(({ name }) => name));
  return names.filter((name) => !listed.has(name));
}
