import type { Provider, ToolSummary } from "@/lib/contract/catalogue";
import { describeTool } from "@/lib/core/checklist/describe-tool";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import type { App } from "../app";
import { readRules } from "../rules/read-rules";
import { ruleSetOf } from "../rules/rules-at";
import { inTurns } from "./in-turns";
import { gapsOf } from "./list-gaps";
import { toolsInForce, type AcceptedTool } from "./tools-in-force";

const SUMMARY_LENGTH = 160;

function summarise(tool: AcceptedTool, rules: RuleSet): ToolSummary {
  const checklist = describeTool(tool, rules);
  const labelled = checklist.fields.filter(({ confirm, notices }) => confirm || notices.length > 0);
  const oneLine = checklist.description.replace(/\s+/g, " ");
  return {
    name: checklist.name,
    summary: oneLine.length > SUMMARY_LENGTH ? `${oneLine.slice(0, SUMMARY_LENGTH).toWellFormed()}…` : oneLine,
    version: tool.version,
    read: checklist.read,
    labels: checklist.labels.length + labelled.length,
    rules: checklist.rules.length,
    gaps: gapsOf(tool.definition).length,
  };
}

export async function listProviders(app: App): Promise<Provider[]> {
  const rules = ruleSetOf(await readRules(app.db));
  const tools = await toolsInForce(app.db);
  const providers: Provider[] = [];
  for (const name of new Set(tools.map(({ provider }) => provider))) {
    const own = tools.filter(({ provider }) => provider === name);
    providers.push({ name, tools: await inTurns(own, (tool) => summarise(tool, rules)) });
  }
  return providers;
}
