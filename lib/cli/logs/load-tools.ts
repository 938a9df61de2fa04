import { ParaafError } from "@/lib/contract/errors";
import { readJson } from "@/lib/formats/json/read-json";
import { InputError } from "../check/input-error";
import { readText } from "../check/read-text";
import { NO_TOOLS, toolSetOf, type ToolSet } from "./tool-set";

/** Reads the file of `--tools`. */
export async function loadTools(path: string | undefined): Promise<ToolSet> {
  if (path === undefined) return NO_TOOLS;
  try {
    const tools = toolSetOf(readJson(await readText(path)));
    if (tools) return tools;
  } catch (error) {
    throw error instanceof ParaafError ? new InputError(error.message) : error;
  }
  throw new InputError('Expected a list of tool definitions, or {"tools": [...]}.');
}
