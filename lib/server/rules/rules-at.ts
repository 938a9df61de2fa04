import { ParaafError } from "@/lib/contract/errors";
import type { Rules } from "@/lib/contract/rules";
import { parseRules } from "@/lib/core/rules/parse-rules";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import type { Reader } from "../db/connection";
import { readRules } from "./read-rules";

const KEPT = 16;
/** By text, not by version: a transaction that is rolled back gives its number up again. */
const parsed = new Map<string, RuleSet>();

/** A stored document that no longer parses stops all judging: taking it for "no rules" would let calls through. */
export function ruleSetOf({ version, source }: Rules): RuleSet {
  const known = parsed.get(source);
  if (known) return known;
  const read = parseRules(source);
  if ("faults" in read) {
    const line = read.faults[0]?.line;
    throw new ParaafError(
      "unavailable",
      `Version ${version} of the rules has a fault on line ${line}. Save them again.`,
    );
  }
  if (parsed.size >= KEPT) parsed.clear();
  parsed.set(source, read.rules);
  return read.rules;
}

/** The rules as they stood at one version. */
export async function rulesAt(store: Reader, version: number): Promise<RuleSet> {
  return ruleSetOf(await readRules(store, version));
}
