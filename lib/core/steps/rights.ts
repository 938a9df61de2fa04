import type { Rights, Slot } from "@/lib/contract/slot";
import type { Approval } from "../facts";
import { barred } from "../slots/count-approvals";

type Reviewer = Pick<Approval, "by" | "groups" | "at">;

function takesAnswer({ id, kind, state, reasons }: Slot): boolean {
  if (kind === "condition") return reasons.some(({ code }) => code === "condition_open");
  return kind === "value" || (kind === "intent" && (id !== "intent:tool" || state === "unknown"));
}

/** A guess that breaks the schema would be refused, and a guess at the timing is words and not a time. */
function guessWillDo({ id, kind, state, draft, reasons }: Slot): boolean {
  const fits = reasons.every(({ code }) => code !== "breaks_schema");
  return state === "unknown" && draft !== undefined && fits && (kind === "value" || id === "intent:action");
}

function barOn({ approval }: Slot, reviewer: Reviewer, requester: string | null): Rights["bar"] {
  if (!approval) return null;
  if (approval.approvedBy.includes(reviewer.by)) return "approved";
  const bar = barred(approval, reviewer, requester);
  return bar === "user" ? "group" : bar;
}

/** What a member of staff may do with a slot at one instant. */
export function rightsTo(slot: Slot, reviewer: Reviewer, requester: string | null): Rights {
  return { answer: takesAnswer(slot), adopt: guessWillDo(slot), bar: barOn(slot, reviewer, requester) };
}
