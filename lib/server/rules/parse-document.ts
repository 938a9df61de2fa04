import { ParaafError } from "@/lib/contract/errors";
import { parseRules } from "@/lib/core/rules/parse-rules";
import type { RuleSet } from "@/lib/core/rules/rule-set";

const NUL = "It holds a NUL character. Save the file as UTF-8, not UTF-16.";

/** `parseRules`, and what the database asks besides: PostgreSQL stores no NUL, not even in a comment. */
export function parseDocument(source: string): ReturnType<typeof parseRules> {
  if (!source.includes("\0")) return parseRules(source);
  const before = source.slice(0, source.indexOf("\0")).split("\n");
  return { faults: [{ line: before.length, column: (before.at(-1)?.length ?? 0) + 1, pointer: "", detail: NUL }] };
}

export function requireValid(source: string): RuleSet {
  const read = parseDocument(source);
  if ("rules" in read) return read.rules;
  const errors = read.faults.map(({ pointer, detail, line }) => ({ pointer, detail, line }));
  const named = errors.slice(0, 3).map(({ line, detail }) => `Line ${line}: ${detail}`);
  const more = errors.length > named.length ? [`There are ${errors.length - named.length} more.`] : [];
  throw new ParaafError("invalid_rules", [...named, ...more].join(" "), { errors });
}
