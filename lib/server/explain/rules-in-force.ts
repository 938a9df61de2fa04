import { stringify } from "yaml";
import type { RulesInForce } from "@/lib/contract/explanation";
import type { JudgementRecord } from "../executions/stored";
import type { Checking } from "../ledger/is-authentic";
import { recordedRules } from "../ledger/recorded-versions";
import { ruleSetOf } from "../rules/rules-at";

async function describeVersion(store: Checking, version: number, records: JudgementRecord[]): Promise<RulesInForce[]> {
  const { recorded } = await recordedRules(store, version);
  if (!recorded) return [];
  const ids = new Set(records.flatMap(({ judged }) => judged.judgement.rules));
  const applied = ruleSetOf(recorded)
    .rules.filter(({ id }) => ids.has(id))
    .map(({ id, line, fields }) => ({ id, line, text: stringify(fields, { lineWidth: 0 }).trimEnd() }));
  const { savedAt, savedBy } = recorded;
  return [{ version, savedAt, savedBy, judgements: records.map(({ row }) => row.judgement), applied }];
}

/** Each version of the rules that the execution was judged under, from the ledger, with the rules that applied to it. */
export async function rulesInForce(store: Checking, records: readonly JudgementRecord[]): Promise<RulesInForce[]> {
  const versions = [...new Set(records.map(({ judged }) => judged.rulesVersion))];
  const under = (version: number): JudgementRecord[] => records.filter(({ judged }) => judged.rulesVersion === version);
  return (await Promise.all(versions.map((version) => describeVersion(store, version, under(version))))).flat();
}
