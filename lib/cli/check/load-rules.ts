import { NO_RULES, type RuleSet } from "@/lib/core/rules/rule-set";
import { InputError } from "./input-error";
import { readText } from "./read-text";

export async function loadRules(path: string | undefined): Promise<RuleSet> {
  if (path === undefined) return NO_RULES;
  const source = await readText(path);
  const { parseRules } = await import("@/lib/core/rules/parse-rules");
  const parsed = parseRules(source.replace(/^\uFEFF/, ""));
  if ("rules" in parsed) return parsed.rules;
  const faults = parsed.faults.map(({ line, column, detail }) => `Line ${line}, column ${column}: ${detail}`);
  throw new InputError("The rules are not valid, so nothing was judged.", faults);
}
