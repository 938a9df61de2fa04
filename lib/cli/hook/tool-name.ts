import { CLAUDE_CODE } from "@/lib/contract/starters/claude-code";

/** The provider of the tools that come with Claude Code. */
export const BUILT_IN_PROVIDER = CLAUDE_CODE.provider;

/** `mcp__github__create_issue` is `create_issue` of `github`. */
export function splitToolName(name: string): { provider: string; tool: string } {
  const [prefix, provider, ...rest] = name.split("__");
  const isMcp = prefix === "mcp" && provider !== undefined && rest.length > 0;
  return isMcp ? { provider, tool: rest.join("__") } : { provider: BUILT_IN_PROVIDER, tool: name };
}

export function qualifiedName(name: string): string {
  const { provider, tool } = splitToolName(name);
  return `${provider}/${tool}`;
}
