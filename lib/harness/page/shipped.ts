import type { ToolDefinition } from "@/lib/contract/tool";

export const PAGE_PROVIDER = "page-builder";
export const DEFAULT_PATH = "index.html";
export const MAX_FILE_BYTES = 200_000;

export const WRITE_FILE: ToolDefinition = {
  name: "write_file",
  description: "Write a whole HTML file. The result says what must still be mended.",
  inputSchema: {
    type: "object",
    required: ["content"],
    additionalProperties: false,
    properties: {
      path: { type: "string", description: "The file name, exactly as the task gives it.", default: DEFAULT_PATH },
      content: { type: "string", description: "The complete HTML document." },
    },
  },
};

export const FINISH: ToolDefinition = {
  name: "finish",
  description: "End the task. Call it when all checks are green.",
  inputSchema: { type: "object", additionalProperties: false, properties: {} },
};

export const PAGE_TOOLS = [WRITE_FILE, FINISH];

/** What `finish` needs. Each is a key of its `state`, and gives the slot `condition:page-NAME`. */
export const CHECKS = {
  written: "A page has been written in this run",
  doctype: "Each page starts with the HTML doctype",
  structure: "Each page has one html, with a head and then a body",
  balance: "Each tag is closed, in the right order",
  requirements: "Each required text stands in a page",
};
export type CheckName = keyof typeof CHECKS;

/** The same for `write_file`. */
const WRITE_CONDITIONS = {
  inside: "The path is an HTML file inside the folder",
  size: "The content is within the size limit",
  named: "The default name is used only if the task names no other file",
};
export type WriteCondition = keyof typeof WRITE_CONDITIONS;

interface Rule {
  id: string;
  tool: string;
  [verb: string]: string | string[] | true;
}

const qualified = ({ name }: ToolDefinition): string => `${PAGE_PROVIDER}/${name}`;

function requiring(tool: ToolDefinition, conditions: Record<string, string>): Rule[] {
  return Object.entries(conditions).map(([name, because]) => ({
    id: `page-${name}`,
    tool: qualified(tool),
    require: `state.${name}`,
    because,
  }));
}

// Running the command is the intent. No result may vouch for a path, because results quote the model.
const INTENT = ["intent:action", "intent:timing"];
export const PAGE_RULES: Rule[] = [
  { id: "page-write", tool: qualified(WRITE_FILE), waive: [...INTENT, "/content"] },
  { id: "page-path", tool: qualified(WRITE_FILE), slot: "/path", sources: ["instruction", "preset"] },
  { id: "page-rewrite", tool: qualified(WRITE_FILE), repeatable: true },
  ...requiring(WRITE_FILE, WRITE_CONDITIONS),
  { id: "page-finish", tool: qualified(FINISH), waive: INTENT },
  ...requiring(FINISH, CHECKS),
];

/** The rules that a verdict cannot do without. If `repeatable` is missing, a return to an earlier draft is only refused. */
export function ruleIdsOf(tool: ToolDefinition): string[] {
  return PAGE_RULES.filter((rule) => rule.tool === qualified(tool) && !rule.repeatable).map(({ id }) => id);
}
