import type { Judgement } from "@/lib/core/case";
import { judgeAlone } from "@/lib/core/judge-alone";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { orFault, type Logged, type Named } from "../logs/logged";

export type Judged = Named & { tool: string; judgement: Judgement };
export type Checked = Judged | (Named & { error: string });

export function placeOf({ line, item }: Named["entry"]): string {
  return item === undefined ? `line ${line}` : `call ${item}, line ${line}`;
}

export function checkEntry(logged: Logged, rules: RuleSet): Checked {
  if ("error" in logged) return logged;
  const { id, entry, call } = logged;
  return orFault({ id, entry }, () => ({ tool: call.facts.tool, judgement: judgeAlone({ ...call, rules }) }));
}
