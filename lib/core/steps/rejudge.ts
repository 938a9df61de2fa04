import { sameJson } from "@/lib/contract/json";
import type { Case, Step } from "../case";
import { judge } from "../judge";
import { conditionKey } from "../slots/condition-slots";
import { withWaits } from "../slots/escalation";
import { voidApprovals } from "./void-approvals";

/** Judges, and voids each approval whose value is gone. Those did not count, so the judgement stays as it is. */
export function rejudge(before: Case): Step {
  const judgement = judge(before);
  const c = { ...before, facts: withWaits(before, judgement) };
  if (c.facts.approvals.length === 0) return { facts: c.facts, judgement };
  const slots = new Map(judgement.slots.map((slot) => [slot.id, slot]));
  const facts = voidApprovals(c, ({ kind, slot: id, value, holdsFor }) => {
    const slot = slots.get(id);
    if (kind === "approval") return !sameJson(value, slot?.value);
    return holdsFor !== undefined && (slot === undefined || holdsFor !== conditionKey(judgement.digest, slot.text));
  });
  return { facts, judgement };
}
