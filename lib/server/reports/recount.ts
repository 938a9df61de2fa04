import type { ToolDefinition } from "@/lib/contract/tool";
import type { CounterRow } from "../db/rows";
import type { CheckedExecution } from "../executions/load-checked";
import type { WholeExecution } from "../executions/stored";
import type { Checking } from "../ledger/is-authentic";
import { recordedTool } from "../ledger/recorded-versions";
import { countsOfChange, type Definitions } from "./count-change";
import { CounterSum } from "./counters";

/** What an erasure's record keeps, so that the counters can still be checked. */
export interface KeptCounts {
  counts?: CounterRow[];
}

/** What an execution had added to the counters when the ledger ended at entry `upTo`. */
export type Recount = (execution: Pick<CheckedExecution, "entries">, upTo?: number) => Promise<CounterRow[]>;

/** `backToBack` lists the entries that release 0.1.0 did not mark as such. */
export function recounter(store: Checking, backToBack: readonly number[] = []): Recount {
  const unmarked = new Set(backToBack);
  const definitions = new Map<string, ToolDefinition | null>();
  const definitionOf: Definitions = async ({ row, judged: { toolVersion } }) => {
    const name = JSON.stringify([row.provider, row.tool, toolVersion]);
    if (!definitions.has(name)) definitions.set(name, (await recordedTool(store, row, toolVersion)).recorded);
    return definitions.get(name) ?? null;
  };

  return async ({ entries }, upTo = Infinity) => {
    const sum = new CounterSum();
    let before: WholeExecution | null = null;
    for (const { entry, record } of entries) {
      if (!record || entry.seq > upTo) continue;
      sum.add((record as KeptCounts).counts ?? []);
      const judged: WholeExecution["judged"] | undefined = record.judged ?? before?.judged;
      if (!judged) continue;
      const after: WholeExecution = { row: record.row, judged };
      const event = unmarked.has(entry.seq) ? { ...record, backToBack: true as const } : record;
      sum.add(await countsOfChange(definitionOf, before, after, event));
      before = after;
    }
    return sum.rows();
  };
}
