import type { RulesCheck } from "@/lib/contract/rules";
import { lintRules } from "@/lib/core/rules/lint-rules";
import { listRules } from "@/lib/core/rules/list-rules";
import type { App } from "../app";
import { toolsInForce } from "../catalogue/tools-in-force";
import { parseDocument } from "./parse-document";

export async function checkRules(app: App, source: string): Promise<RulesCheck> {
  const read = parseDocument(source);
  if ("faults" in read) return { faults: read.faults, warnings: [], rules: [] };
  return { faults: [], warnings: lintRules(read.rules, await toolsInForce(app.db)), rules: listRules(read.rules) };
}
