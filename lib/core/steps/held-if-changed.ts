import { sameJson } from "@/lib/contract/json";
import type { Case, Step } from "../case";
import { rejudge } from "./rejudge";

/**
 * A cleared call never comes to run with other arguments behind its agent's back, as it would once a preset is replaced
 * or withdrawn: it waits for a person. A value that became unknown holds the call by itself.
 */
export function heldIfChanged(c: Case, before: Step, step: Step): Step {
  const { judgement, facts } = step;
  const isChanged = judgement.digest !== before.judgement.digest && sameJson(facts.draft, before.facts.draft);
  const isHeld = facts.revised || judgement.slots.some(({ kind, state }) => kind === "value" && state === "unknown");
  if (before.judgement.verdict !== "cleared" || !isChanged || isHeld) return step;
  return rejudge({ ...c, facts: { ...facts, revised: true } });
}
