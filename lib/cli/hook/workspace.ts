import { resolve } from "node:path";
import type { JsonObject } from "@/lib/contract/json";
import { placePaths } from "@/lib/mcp/project-paths";
import type { HookInput } from "./hook-input";
import { readCommand } from "./read-command";

const BASH_TOOLS = ["Bash", "Monitor"];
const PATH_FIELDS = ["file_path", "notebook_path"];

/** Each doubles the folders that a line could be in. */
const MAX_CDS = 4;

/** Any word may be a path, and so may the end of `--output=FILE`, or what follows any letter of `-rfFILE`. */
function pathsAmong(words: string[]): string[] {
  return words.flatMap((word) => {
    if (!word.startsWith("-")) return [word];
    const [letters = "-"] = /^-[a-z\d]{0,62}/i.exec(word) ?? [];
    return [...[...letters].map((_, last) => word.slice(last + 1)), word.replace(/^[^=]*=/, "")];
  });
}

function commandFacts(line: string, project: string, cwd: string): JsonObject {
  const commands = readCommand(line);
  const cds = commands?.filter(([name]) => name === "cd") ?? [];
  if (commands === null || cds.length > MAX_CDS) return {};
  // Any cd may fail, or be in a pipe, so a path is tried from every folder that the line could be in.
  const folders = cds.reduce((known, [, to = ""]) => known.flatMap((from) => [from, resolve(from, to)]), [cwd]);
  return {
    commands: commands.map((words) =>
      words.map((word) => (/^\S+$/.test(word) ? word : JSON.stringify(word))).join(" "),
    ),
    ...placePaths(project, [cwd, ...pathsAmong(commands.flatMap((words) => words.slice(1)))], folders),
  };
}

/** What only this machine knows of a call, as its `state`. What cannot be told is left out, and rules then hold the call. */
export function workspaceOf({ cwd, tool_name: tool, tool_input: input }: HookInput): JsonObject {
  if (!cwd) return {};
  // The working folder follows the model's cd, and the project does not.
  const project = process.env.CLAUDE_PROJECT_DIR || cwd;
  const state = { workingFolder: cwd };
  if (BASH_TOOLS.includes(tool) && typeof input.command === "string") {
    return { ...state, ...commandFacts(input.command, project, cwd) };
  }
  const paths = PATH_FIELDS.map((field) => input[field]).filter((path) => typeof path === "string");
  // A tool may read a leading ~ as the home folder.
  const bases = paths.some((path) => path.startsWith("~")) ? [] : [cwd];
  return paths.length > 0 ? { ...state, ...placePaths(project, paths, bases) } : state;
}
