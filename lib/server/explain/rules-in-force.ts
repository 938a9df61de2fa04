import { stringify } from "yaml";
import type { RulesInForce } from "@/lib/contract/explanation";
import type { Store } from "../db/connection";
import type { JudgementRecord } from "../executions/stored";
import { rulesAt } from "../rules/rules-at";

async function describeVersion(store: Store, version: number, records: JudgementRecord[]): Promise<RulesInForce> {
  const saved = await store.prisma.rulesVersion.findUnique({
    where: { version },
    select: { savedAt: true, savedBy: true },
  });
  const applied = new Set(records.flatMap(({ judged }) => judged.judgement.rules));
  const { rules } = await rulesAt(store, version);
  return {
    version,
    savedAt: saved?.savedAt ?? null,
    savedBy: saved?.savedBy ?? null,
    judgements: records.map(({ row }) => row.judgement),
    applied: rules
      .filter(({ id }) => applied.has(id))
      .map(({ id, line, fields }) => ({ id, line, text: stringify(fields, { lineWidth: 0 }).trimEnd() })),
  };
}

/** Each version of the rules that the execution was judged under, with the rules that applied to it. */
export function rulesInForce(store: Store, records: readonly JudgementRecord[]): Promise<RulesInForce[]> {
  const versions = [...new Set(records.map(({ judged }) => judged.rulesVersion))];
  const under = (version: number): JudgementRecord[] => records.filter(({ judged }) => judged.rulesVersion === version);
  return Promise.all(versions.map((version) => describeVersion(store, version, under(version))));
}
