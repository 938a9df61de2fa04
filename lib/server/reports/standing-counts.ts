import { holdingReasons, holdingSlots, isRead } from "@/lib/contract/holding";
import type { Course } from "@/lib/contract/report";
import type { Step } from "@/lib/core/case";
import type { WholeExecution } from "../executions/stored";
import { clipped } from "./counted-names";
import type { Count } from "./metrics";

export interface Names {
  tool: string | null;
  slot: (id: string) => string;
}

function courseOf({ row, judged: { facts, judgement } }: WholeExecution): Course {
  if (row.status === "rejected") return "rejected";
  if (judgement.verdict === "blocked") return "blocked";
  if (judgement.verdict === "pending") return row.status === "pending" ? "waiting" : "lapsed";
  if (facts.approvals.length > 0) return "approved";
  if (row.openedAt !== row.createdAt) return "mended";
  return isRead(judgement) ? "read" : "cleared";
}

/** A person answered or signed, or it waited for one to its end. Stopping a call that had cleared by itself is neither. */
export function neededPerson({ facts, judgement }: Step): boolean {
  return facts.approvals.length > 0 || judgement.verdict === "pending";
}

/** Where the execution stands. It is in one course at a time, so a change takes it out of the one before. */
export function courseCounts(execution: WholeExecution, { tool }: Names): Count[] {
  const course = courseOf(execution);
  const counts: Count[] = [
    ["course", course],
    ["tool", tool, course === "read" || course === "cleared"],
  ];
  return neededPerson(execution.judged) ? [...counts, ["needed", course]] : counts;
}

/** What stops it in its newest judgement. These stay counted once they are mended. */
export function reasonCounts({ judged: { judgement } }: WholeExecution, names: Names): Count[] {
  const counts: Count[] = [];
  for (const slot of holdingSlots(judgement)) {
    for (const { code, owner, rule } of holdingReasons(slot)) {
      counts.push(["reason", code, owner], ["slot", names.tool, names.slot(slot.id), code, owner]);
      if (rule !== undefined) counts.push(["rule", clipped(rule), judgement.verdict === "blocked"]);
    }
  }
  return counts;
}
