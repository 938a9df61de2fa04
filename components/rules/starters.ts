import { addRules, unusedId, type NewRule } from "@/lib/contract/add-rules";
import type { JsonObject } from "@/lib/contract/json";
import { CLAUDE_CODE } from "@/lib/contract/starters/claude-code";
import { FILESYSTEM } from "@/lib/contract/starters/filesystem";
import { GITHUB } from "@/lib/contract/starters/github";

/** The rule's id, and the key of its title and description. */
type StarterId = "find-request" | "free-text" | "large-payment" | "once" | "reads";

/** Those that loosen are scoped by a name to fill in, so that saving one unread lets nothing through. */
export const STARTERS: readonly (JsonObject & { id: StarterId })[] = [
  { id: "find-request", agent: "AGENT_NAME", intent: "lookup" },
  { id: "free-text", tool: "TOOL_NAME", waive: ["/note"], check: "links" },
  { id: "large-payment", tool: "TOOL_NAME", when: "args.amount > 1000", confirm: "call", approvals: 2 },
  { id: "once", tool: "TOOL_NAME", limit: { count: 1, per: ["/order_id"] } },
  { id: "reads", tool: ["PROVIDER_NAME/get_*", "PROVIDER_NAME/list_*"], pass: true },
];

/** Each is offered once the catalogue has its provider. */
export const PROVIDER_STARTERS = [FILESYSTEM, GITHUB, CLAUDE_CODE];

export const PLACEHOLDER = /\b(?:AGENT|TOOL|PROVIDER)_NAME\b/;

/** The draft with the rules added, each under an id that it does not have yet. A draft need not be valid YAML. */
export function withRules(source: string, rules: readonly NewRule[]): ReturnType<typeof addRules> {
  const taken = new Set([...source.matchAll(/\bid["']?\s*:\s*["']?([\w.-]+)/g)].map(([, id = ""]) => id));
  const renamed = rules.map((rule) => ({
    ...rule,
    fields: { ...rule.fields, id: unusedId(String(rule.fields.id), taken) },
  }));
  return addRules(source, renamed);
}
