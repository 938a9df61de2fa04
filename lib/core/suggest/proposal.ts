import type { JsonObject } from "@/lib/contract/json";
import type { Suggestion } from "@/lib/contract/suggestion";
import type { Case, Judgement } from "../case";
import type { Tool } from "../facts";
import { addTo } from "../lookup/text/lazy";
import type { Rule, RuleSet } from "../rules/rule-set";
import { namesTool } from "../rules/scope";

/** A logged call, and what the rules in force make of it. */
export interface Sample {
  case: Case;
  judgement: Judgement;
}

export interface ToolUse extends Tool {
  name: string;
  samples: Sample[];
}

/** All that a suggestion may rest on. */
export interface Evidence {
  tools: ToolUse[];
  samples: Sample[];
  inForce: RuleSet;
}

export interface Proposal extends Pick<Suggestion, "kind" | "details"> {
  id: string;
  fields: JsonObject;
  /** What it rests on, as a sentence. */
  basis: string;
}

function keyOf({ provider, definition }: Tool): string {
  return JSON.stringify([provider, definition.name]);
}

/** The catalogue's tools, or with no catalogue those that the calls bring along. */
export function toolUses(catalogue: readonly Tool[], samples: readonly Sample[]): ToolUse[] {
  const byTool = new Map<string, Sample[]>();
  for (const sample of samples) if (sample.case.tool) addTo(byTool, keyOf(sample.case.tool), sample);
  const tools = new Map(
    [...samples.flatMap((sample) => sample.case.tool ?? []), ...catalogue].map((tool) => [keyOf(tool), tool]),
  );
  return [...tools].map(([key, tool]) => ({ ...tool, name: tool.definition.name, samples: byTool.get(key) ?? [] }));
}

/** With its provider, so that a rule never loosens another provider's tool of the same name. */
export function scopeOf({ provider, name }: Pick<ToolUse, "provider" | "name">): string {
  return provider === null ? name : `${provider}/${name}`;
}

export function rulesFor(
  { inForce }: Evidence,
  { provider, name }: Pick<ToolUse, "provider" | "name">,
  verb: Rule["verb"],
): Rule[] {
  return inForce.rules.filter((rule) => rule.verb === verb && namesTool(rule.scope.tool, name, provider) !== false);
}

export function callsIn(count: number): string {
  return `${count} ${count === 1 ? "call" : "calls"}`;
}
