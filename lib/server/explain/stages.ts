import { STAGES, type Explanation, type Stage } from "@/lib/contract/explanation";
import { holdingReasons } from "@/lib/contract/holding";
import { isOpen, type Slot } from "@/lib/contract/slot";

function stageOfKind({ id, kind }: Slot): Stage {
  if (kind === "intent") return id === "intent:tool" ? "tool" : "intent";
  if (kind === "value") return "values";
  return kind === "condition" ? "conditions" : "approval";
}

/** A value that has its source, and only waits for a signature, got past lookup. */
export function stageOf(slot: Slot): Stage {
  const onlyNeedsApproval = holdingReasons(slot).every(({ code }) => code === "needs_approval");
  return slot.state === "unconfirmed" && onlyNeedsApproval ? "approval" : stageOfKind(slot);
}

/** A value in doubt is held at lookup, but it waits for a signature all the same. */
function lacksApproval(slots: readonly Slot[]): boolean {
  const newestState = new Map(slots.map(({ id, state }) => [id, state]));
  return slots.some(({ id, approval }) => approval && newestState.get(id) !== "filled");
}

/** `slots` are those of every judgement, oldest first. A stage that never had one was skipped. */
export function stagesOf(slots: readonly Slot[]): Explanation["stages"] {
  return STAGES.map((stage) => {
    const here = slots.filter((slot) => stageOf(slot) === stage);
    if (here.some(({ state }) => state === "unmet")) return { stage, result: "blocked" };
    if (here.some(isOpen) || (stage === "approval" && lacksApproval(slots))) return { stage, result: "held" };
    if (here.some(({ reasons }) => reasons.some(({ code }) => code === "waived_by_rule")))
      return { stage, result: "waived" };
    const wasChecked = slots.some((slot) => stageOfKind(slot) === stage || (stage === "approval" && slot.approval));
    return { stage, result: wasChecked ? "passed" : "skipped" };
  });
}
