import { verdictSchema, type Verdict } from "@/lib/contract/execution";
import type { Json } from "@/lib/contract/json";
import type { Judgement } from "@/lib/core/case";
import type { Tool } from "@/lib/core/facts";
import { judgeAlone } from "@/lib/core/judge-alone";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { orFault, type Logged, type Named } from "../logs/logged";
import { InputError } from "./input-error";

export type CheckedCall = Named & { tool: string; definition: Tool | null; judgement: Judgement; expected?: Verdict };
export type Checked = CheckedCall | (Named & { error: string });

export function placeOf({ line, item }: Named["entry"]): string {
  return item === undefined ? `line ${line}` : `call ${item}, line ${line}`;
}

/** A log may use the key for something else. One word is taken for a status, so that a slip does not pass for a test. */
function expectedOf(value: Json | undefined): Verdict | undefined {
  if (typeof value !== "string" || !/^\s*[a-z]+\s*$/i.test(value)) return undefined;
  const status = verdictSchema.safeParse(value.trim().toLowerCase());
  if (!status.success) throw new InputError(`At /expected: Expected one of ${verdictSchema.options.join(", ")}.`);
  return status.data;
}

export function isUnexpected({ expected, judgement }: CheckedCall): boolean {
  return expected !== undefined && expected !== judgement.verdict;
}

export function checkEntry(logged: Logged, rules: RuleSet): Checked {
  if ("error" in logged) return logged;
  const { id, entry, call } = logged;
  return orFault({ id, entry }, () => ({
    tool: call.facts.tool,
    definition: call.tool,
    expected: expectedOf(logged.expected),
    judgement: judgeAlone({ ...call, rules }),
  }));
}
