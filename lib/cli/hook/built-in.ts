import type { JsonObject } from "@/lib/contract/json";
import { CLAUDE_CODE } from "@/lib/contract/starters/claude-code";
import { starterRules } from "@/lib/contract/starters/starter";
import type { ToolDefinition } from "@/lib/contract/tool";

const text = (title: string): JsonObject => ({ type: "string", title });
const flag = (title: string): JsonObject => ({ type: "boolean", title });

/** Other fields are allowed, so that one which Claude Code adds is an open slot and not a broken call. */
function tool(name: string, description: string, required: JsonObject, optional: JsonObject = {}): ToolDefinition {
  const properties = { ...required, ...optional };
  return { name, description, inputSchema: { type: "object", properties, required: Object.keys(required) } };
}

const COMMAND = { command: text("Command") };
const HOW_IT_RUNS = {
  description: text("What the model says that it does"),
  run_in_background: flag("Run in the background"),
  dangerouslyDisableSandbox: flag("Run outside the sandbox"),
  allowed_domains: { type: "array", title: "Domains that it may reach", items: { type: "string" } },
};
const TIME_LIMIT = { type: "number", title: "Time limit in milliseconds" };

const WRITES = [
  tool("Bash", "Run a shell command.", COMMAND, { ...HOW_IT_RUNS, timeout: TIME_LIMIT }),
  tool("PowerShell", "Run a PowerShell command.", COMMAND, { ...HOW_IT_RUNS, timeout: TIME_LIMIT }),
  tool(
    "Monitor",
    "Run a shell command or open a socket, and watch its output.",
    {},
    { ...COMMAND, ...HOW_IT_RUNS, timeout_ms: TIME_LIMIT },
  ),
  tool("Write", "Create or overwrite a file.", { file_path: text("File"), content: text("Content") }),
  tool(
    "Edit",
    "Replace text in a file.",
    { file_path: text("File"), old_string: text("Old text"), new_string: text("New text") },
    { replace_all: flag("Replace everywhere") },
  ),
  tool(
    "NotebookEdit",
    "Change a cell of a Jupyter notebook.",
    { notebook_path: text("Notebook"), new_source: text("New source") },
    {
      cell_id: text("Cell"),
      cell_type: { ...text("Kind of cell"), enum: ["code", "markdown"] },
      edit_mode: { ...text("Kind of change"), enum: ["replace", "insert", "delete"] },
    },
  ),
];

const READS = [
  tool("Read", "Read a file.", { file_path: text("File") }),
  tool("Glob", "Find files by name.", { pattern: text("Pattern") }, { path: text("Folder") }),
  tool("Grep", "Search in files.", { pattern: text("Pattern") }, { path: text("File or folder") }),
].map((definition) => ({ ...definition, annotations: { readOnlyHint: true } }));

export function builtInTools(): string {
  return `${JSON.stringify({ tools: [...WRITES, ...READS] }, null, 2)}\n`;
}

export function builtInRules(): string {
  return starterRules([CLAUDE_CODE]);
}
