import { QUICK_SECONDS } from "@/lib/contract/report";
import type { ToolDefinition } from "@/lib/contract/tool";
import { readJudgedDefinition } from "../catalogue/read-definition";
import { settingsOf, toolOf } from "../catalogue/settings";
import { addToCounters } from "../db/counters";
import type { CounterRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import type { EventToRecord, WholeExecution } from "../executions/stored";
import { slotNamer } from "./counted-names";
import { placeOf } from "./counters";
import { decisionCounts } from "./decision-counts";
import type { Count } from "./metrics";
import { courseCounts, reasonCounts, type Names } from "./standing-counts";

/** Bounds what one change can write. */
const COUNTERS_A_RECORD = 1000;

export function isDecision({ type, actor }: EventToRecord): boolean {
  return actor.type !== "user" && (type === "reviewed" || type === "rejected");
}

/** Is told of events in their order, and says of each whether the same person decided another only just before. */
export function watchPace(): (event: EventToRecord, at: string) => boolean {
  const lastDecisionAt = new Map<string, number>();
  return (event, at) => {
    if (!isDecision(event)) return false;
    const since = Date.parse(at) - (lastDecisionAt.get(event.actor.name) ?? 0);
    lastDecisionAt.set(event.actor.name, Date.parse(at));
    return since <= QUICK_SECONDS * 1000;
  };
}

/** A decision made through another instance is missed, which can only make a person look more careful. */
export const isBackToBack = watchPace();

/** Each of `counts` once, unless it is among `except`. */
function increments(
  counts: readonly Count[],
  except: readonly Count[],
  by: number,
): Pick<CounterRow, "metric" | "key" | "count">[] {
  const seen = new Set(except.map((count) => JSON.stringify(count)));
  return counts.flatMap((count) => {
    const name = JSON.stringify(count);
    if (seen.has(name)) return [];
    seen.add(name);
    const [metric, ...key] = count;
    return [{ metric, key: JSON.stringify(key), count: by }];
  });
}

/** Gives the tool's definition as an execution's newest judgement read it. */
export type Definitions = (execution: WholeExecution) => Promise<ToolDefinition | null>;

/** What one change adds to the counters. It reads only what the ledger records, so the counters can be made again. */
export async function countsOfChange(
  definitionOf: Definitions,
  before: WholeExecution | null,
  after: WholeExecution,
  event: EventToRecord,
): Promise<CounterRow[]> {
  const place = placeOf(after.row);
  const namesIn = async (execution: WholeExecution): Promise<Names> => ({
    tool: place.tool || null,
    slot: slotNamer((await definitionOf(execution)) ?? undefined, execution.judged.facts.draft),
  });
  const names = await namesIn(after);
  const courseBefore = before ? courseCounts(before, names) : [];
  const course = courseCounts(after, names);
  const decision = before && isDecision(event) ? decisionCounts(before, after, names, event.backToBack === true) : [];
  const changes = [
    ...increments(courseBefore, course, -1),
    ...increments(course, courseBefore, 1),
    ...increments(decision, [], 1),
    ...increments(reasonCounts(after, names), before ? reasonCounts(before, await namesIn(before)) : [], 1),
  ];
  return changes.slice(0, COUNTERS_A_RECORD).map((change) => ({ ...place, ...change }));
}

/** Brings the reports' counters in step with one change of an execution, in the transaction that records it. */
export async function countChange(
  tx: Transaction,
  before: WholeExecution | null,
  after: WholeExecution,
  event: EventToRecord,
): Promise<void> {
  const inForce = toolOf(await settingsOf(tx), after.row.provider, after.row.tool);
  const definitionOf: Definitions = async (execution) =>
    inForce?.version === execution.judged.toolVersion ? inForce.definition : readJudgedDefinition(tx, execution);
  await addToCounters(tx.sql, await countsOfChange(definitionOf, before, after, event));
}
