import { settingsOf, toolOf } from "../catalogue/settings";
import { addToCounters, type Increment } from "../db/add-to-counters";
import type { Transaction } from "../db/write-queue";
import type { EventToRecord, WholeExecution } from "../executions/stored";
import { slotNamer } from "./counted-names";
import { decisionCounts } from "./decision-counts";
import type { Count } from "./metrics";
import { courseCounts, reasonCounts, type Names } from "./standing-counts";

/** Keeps the one statement within what both databases can bind. */
const COUNTERS_A_RECORD = 1000;

/** By email. A decision made through another instance is missed, which can only make a person look more careful. */
const lastDecisionAt = new Map<string, number>();

/** A person cannot have looked for longer than the case has been pending, or than since their last decision. */
function noteDecision(person: string, { row }: WholeExecution, now: string): number {
  const since = Math.max(Date.parse(row.openedAt), lastDecisionAt.get(person) ?? 0);
  lastDecisionAt.set(person, Date.parse(now));
  return (Date.parse(now) - since) / 1000;
}

/** Each of `counts` once, unless it is among `except`. */
function increments(counts: readonly Count[], except: readonly Count[], by: number): Increment[] {
  const seen = new Set(except.map((count) => JSON.stringify(count)));
  return counts.flatMap((count) => {
    const name = JSON.stringify(count);
    if (seen.has(name)) return [];
    seen.add(name);
    const [metric, ...key] = count;
    return [{ metric, key: JSON.stringify(key), by }];
  });
}

/** Brings the reports' counters in step with one change of an execution, in the transaction that records it. */
export async function countChange(
  tx: Transaction,
  before: WholeExecution | null,
  after: WholeExecution,
  { type, actor }: EventToRecord,
): Promise<void> {
  const { provider, tool, createdAt, shadow } = after.row;
  const definition = toolOf(await settingsOf(tx), provider, tool)?.definition;
  const namesIn = ({ judged }: WholeExecution): Names => ({
    tool: provider === null ? null : `${provider}/${tool}`,
    slot: slotNamer(definition, judged.facts.draft),
  });
  const names = namesIn(after);
  const courseBefore = before ? courseCounts(before, names) : [];
  const course = courseCounts(after, names);
  const isDecision = before !== null && actor.type !== "user" && (type === "reviewed" || type === "rejected");
  const decision = isDecision ? decisionCounts(before, after, names, noteDecision(actor.name, before, tx.now)) : [];
  const changes = [
    ...increments(courseBefore, course, -1),
    ...increments(course, courseBefore, 1),
    ...increments(decision, [], 1),
    ...increments(reasonCounts(after, names), before ? reasonCounts(before, namesIn(before)) : [], 1),
  ];
  await addToCounters(tx.sql, { day: createdAt.slice(0, 10), shadow }, changes.slice(0, COUNTERS_A_RECORD));
}
