import { NO_RULES, type RuleSet } from "@/lib/core/rules/rule-set";
import { decodeText } from "./decode-text";
import { InputError } from "./input-error";
import { openFile } from "./open-file";

export async function loadRules(path: string | undefined): Promise<RuleSet> {
  if (path === undefined) return NO_RULES;
  let source = "";
  for await (const text of decodeText((await openFile(path)).chunks)) source += text;
  if (!source.isWellFormed()) throw new InputError("It holds bytes that are not UTF-8. Save the file as UTF-8.");
  const { parseRules } = await import("@/lib/core/rules/parse-rules");
  const parsed = parseRules(source.replace(/^\uFEFF/, ""));
  if ("rules" in parsed) return parsed.rules;
  const faults = parsed.faults.map(({ line, column, detail }) => `Line ${line}, column ${column}: ${detail}`);
  throw new InputError("The rules are not valid, so nothing was judged.", faults);
}
