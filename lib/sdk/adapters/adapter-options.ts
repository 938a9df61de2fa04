import type { ToolDefinition } from "@/lib/contract/tool";
import type { GuardOptions, HostContext } from "../guard/options";

export interface AdapterOptions<FrameworkContext> extends GuardOptions {
  /** Reads the user, the conversation and so on from what the framework passes to each call. */
  context?: (context: FrameworkContext) => HostContext;
  /** The tools that only read. They are proposed with `readOnlyHint`, so they pass with a record and no question. */
  readOnly?: readonly string[];
}

export function definitionOf(
  name: string,
  description: string | undefined,
  schema: object,
  { readOnly = [] }: Pick<AdapterOptions<never>, "readOnly">,
): ToolDefinition {
  const inputSchema = JSON.parse(JSON.stringify(schema)) as ToolDefinition["inputSchema"];
  return { name, description, inputSchema, ...(readOnly.includes(name) && { annotations: { readOnlyHint: true } }) };
}
