import { setImmediate } from "node:timers/promises";
import type { Trial } from "@/lib/contract/rules";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import type { App } from "../app";
import { isOpenAt, OPEN_STATUSES } from "../executions/stored";
import { changesVerdict, compareRules, type Comparison } from "./compare-rules";
import { requireValid } from "./parse-document";
import { readRules } from "./read-rules";
import { ruleSetOf } from "./rules-at";

/** Well inside the time that a browser or a proxy waits. */
const BUDGET_MS = 20_000;

function countApplied({ rules }: RuleSet, comparisons: readonly Comparison[]): Trial["applied"] {
  const counts = new Map(rules.map(({ id }) => [id, 0]));
  for (const id of comparisons.flatMap(({ applied }) => applied)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].map(([rule, executions]) => ({ rule, executions }));
}

/** Judges the newest executions under a document, and writes nothing. Other requests get a turn after each one. */
export async function tryRules(app: App, source: string, limit: number, signal: AbortSignal): Promise<Trial> {
  const proposed = requireValid(source);
  const document = await readRules(app.db);
  const rules = { inForce: ruleSetOf(document), proposed };
  const rows = await app.db.prisma.execution.findMany({
    where: { erasedAt: null },
    orderBy: { seq: "desc" },
    take: limit,
  });

  const now = new Date().toISOString();
  const deadline = performance.now() + BUDGET_MS;
  const compare = compareRules(app.db, rules, now);
  const comparisons: Comparison[] = [];
  let outOfTime = false;
  for (const row of rows) {
    await setImmediate();
    outOfTime = performance.now() > deadline;
    if (outOfTime || signal.aborted) break;
    const comparison = await compare(row);
    if (comparison) comparisons.push(comparison);
  }

  const differences = comparisons.map(({ difference }) => difference);
  const open = await app.db.prisma.execution.count({
    where: { status: { in: OPEN_STATUSES }, expiresAt: { gt: now } },
  });
  const triedOpen = rows.slice(0, comparisons.length).filter((row) => isOpenAt(row, now));
  return {
    against: document.version,
    judged: comparisons.length,
    since: differences.at(-1)?.createdAt ?? null,
    outOfTime,
    untriedOpen: Math.max(0, open - triedOpen.length),
    changes: differences.filter(changesVerdict),
    otherSlots: differences.filter((each) => !changesVerdict(each) && each.opened.length + each.closed.length > 0)
      .length,
    applied: countApplied(proposed, comparisons),
  };
}
