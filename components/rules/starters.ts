export interface Starter {
  /** The rule's id, and the key of its title and description. */
  id: "no-intent" | "free-text" | "large-payment" | "reads";
  fields: Record<string, string | number | boolean | string[]>;
}

/** Those that loosen are scoped by a name to fill in, so that saving one unread lets nothing through. */
export const STARTERS: readonly Starter[] = [
  { id: "no-intent", fields: { agent: "AGENT_NAME", waive: ["intent:action", "intent:timing"] } },
  { id: "free-text", fields: { tool: "TOOL_NAME", waive: ["/note"], check: "links" } },
  {
    id: "large-payment",
    fields: { tool: "TOOL_NAME", when: "args.amount > 1000", confirm: "call", approvals: 2 },
  },
  { id: "reads", fields: { tool: ["PROVIDER_NAME/get_*", "PROVIDER_NAME/list_*"], pass: true } },
];

export const PLACEHOLDER = /\b(?:AGENT|TOOL|PROVIDER)_NAME\b/;

function inYaml(value: Starter["fields"][string]): string {
  if (Array.isArray(value)) return `[${value.map(inYaml).join(", ")}]`;
  return typeof value === "string" && /^[\w/-]+$/.test(value) ? value : JSON.stringify(value);
}

function lineOf(rule: Starter["fields"]): string {
  const pairs = Object.entries(rule).map(([key, value]) => `${key}: ${inYaml(value)}`);
  return `{ ${pairs.join(", ")} }`;
}

function unusedId(source: string, id: string): string {
  const words = new Set(source.split(/[^\w.-]+/));
  let unused = id;
  for (let number = 2; words.has(unused); number += 1) unused = `${id}-${number}`;
  return unused;
}

/** The document with the rule added, and where it starts. The rest keeps its layout and comments. */
export function withStarter(source: string, { id, fields }: Starter): { source: string; at: number } {
  const rule = { id: unusedId(source, id), ...fields };
  const yaml = source.replace(/^rules:[ \t]*\[\s*\]/m, "rules:").trimEnd() || "rules:";

  // A list in brackets, as in JSON: the rule goes first, where no other item needs to change.
  const bracket = /^(?:\s*\{)?\s*"?rules"?\s*:\s*\[/m.exec(yaml);
  if (bracket) {
    const at = bracket.index + bracket[0].length;
    const comma = /^\s*\]/.test(yaml.slice(at)) ? "" : ", ";
    return { source: `${yaml.slice(0, at)}${JSON.stringify(rule)}${comma}${yaml.slice(at)}\n`, at };
  }
  const indent = /^( *)- /m.exec(yaml)?.[1] ?? "  ";
  return { source: `${yaml}\n${indent}- ${lineOf(rule)}\n`, at: yaml.length + 1 };
}
