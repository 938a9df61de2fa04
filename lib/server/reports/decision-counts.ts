import { holdingReasons, holdingSlots } from "@/lib/contract/holding";
import { sameJson } from "@/lib/contract/json";
import { QUICK_SECONDS, WAIT_BOUNDS } from "@/lib/contract/report";
import type { Slot } from "@/lib/contract/slot";
import type { Approval } from "@/lib/core/facts";
import type { WholeExecution } from "../executions/stored";
import { clipped } from "./counted-names";
import type { Count, Metrics } from "./metrics";
import type { Names } from "./standing-counts";

/** The rules and labels that asked a person to look at this slot. */
function checkCounts(slot: Slot, tool: string | null, decision: Metrics["check"][2]): Count[] {
  return holdingReasons(slot).flatMap(({ code, rule, label }): Count[] => {
    if (code !== "needs_approval" && code !== "condition_open" && code !== "notice_not_given") return [];
    if (rule !== undefined) return [["check", clipped(rule), null, decision]];
    return label === undefined ? [] : [["check", null, tool, decision]];
  });
}

function agrees(slot: Slot, { kind, value }: Approval): boolean {
  return kind === "approval" || sameJson(value, slot.kind === "condition" ? true : slot.value);
}

/** What a review or a rejection says of how people decide. `isBackToBack`: they had only just decided another. */
export function decisionCounts(
  before: WholeExecution,
  after: WholeExecution,
  names: Names,
  isBackToBack: boolean,
): Count[] {
  const counts: Count[] = [];
  const waited = (Date.parse(after.row.updatedAt) - Date.parse(before.row.openedAt)) / 1000;
  if (before.row.status === "pending" && after.row.status !== "pending") {
    counts.push(["wait", WAIT_BOUNDS.find((bound) => waited <= bound) ?? null]);
  }

  const added = after.judged.facts.approvals.slice(before.judged.facts.approvals.length);
  const signed = new Map(added.map((approval) => [approval.slot, approval]));
  const approved = isBackToBack || waited <= QUICK_SECONDS ? "quick" : "considered";
  for (const slot of holdingSlots(before.judged.judgement)) {
    const approval = signed.get(slot.id);
    if (after.row.status === "rejected") counts.push(...checkCounts(slot, names.tool, "refused"));
    if (approval === undefined) continue;
    counts.push(...checkCounts(slot, names.tool, agrees(slot, approval) ? approved : "refused"));
    const hadGuess = slot.kind === "value" && slot.state === "unknown" && slot.draft !== undefined;
    if (hadGuess) counts.push(["guess", names.tool, names.slot(slot.id), approval.adoptedDraft === true]);
  }
  return counts;
}
