import type { Fault } from "@/lib/contract/errors";
import { sameJson } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import type { Slot } from "@/lib/contract/slot";
import type { Approval, Case, Facts, Judgement, Refusal, Step } from "../case";
import { isAtOrUnder, isPointer, parentOf } from "../pointers";
import { answeredDraft } from "../slots/answered-draft";
import { conditionKey, isProse, SCHEMA_CONDITION } from "../slots/condition-slots";
import { checkAnswer, type Answer } from "./check-answer";
import { refusalFor } from "./refusal";
import { rejudge } from "./rejudge";
import { voidApprovals } from "./void-approvals";

/** Who signs, and when. */
export type Signature = Pick<Approval, "by" | "groups" | "at" | "voidedAt">;

export function slotsById({ slots }: Judgement): Map<string, Slot> {
  return new Map(slots.map((slot) => [slot.id, slot]));
}

/** Records the answers and judges again. Conditions come last, so that their answers hold for the call as answered. */
export function applyAnswers(c: Case, current: Judgement, answers: Answer[], signature: Signature): Step | Refusal {
  const shown = slotsById(current);
  const faultsBy = (check: (answer: Answer, position: number) => string | null): Fault[] =>
    answers.flatMap((answer, position) => {
      const why = check(answer, position);
      return why === null
        ? []
        : [{ pointer: `/answers/${position}`, slot: answer.slot, detail: `${answer.slot} ${why}.` }];
    });
  const isCondition = ({ slot }: Answer): boolean => slot.startsWith("condition:");

  const values = answers.filter((answer) => !isCondition(answer));
  const lastPosition = new Map(answers.map(({ slot }, position) => [slot, position]));
  const misplaced = faultsBy((answer, position) => {
    if (lastPosition.get(answer.slot) !== position) return "is answered twice";
    return isCondition(answer) ? null : checkAnswer(answer, shown.get(answer.slot), c.facts);
  });
  const refusal = refusalFor("invalid_review", misplaced);
  if (refusal !== null) return refusal;

  const step = record(
    c,
    values.map((answer) => toApproval(answer, c.facts, signature)),
  );
  const answered = slotsById(step.judgement);
  const { misfits } = answeredDraft(step.facts);
  const harm = harmDone(current, step.judgement);
  const unfit = faultsBy((answer) => {
    const slot = answered.get(answer.slot);
    if (isCondition(answer)) return checkAnswer(answer, slot ?? shown.get(answer.slot), c.facts);
    if (!isPointer(answer.slot)) return null;
    if (misfits.some((slot) => parentOf(slot) === parentOf(answer.slot)))
      return "has no place: a list can only lose its last item, and gain none";
    return whyUnfilled(answer, slot) ?? harm;
  });

  // A condition that the other answers have lifted needs no answer any more.
  const conditions = answers.flatMap((answer) => {
    const slot = answered.get(answer.slot);
    if (slot === undefined || !isProse(slot)) return [];
    return [{ ...toApproval(answer, c.facts, signature), holdsFor: conditionKey(step.judgement.digest, slot.text) }];
  });
  return (
    refusalFor("invalid_review", unfit) ??
    (conditions.length > 0 ? record({ ...c, facts: step.facts }, conditions) : step)
  );
}

function toApproval(answer: Answer, { draft, intent }: Facts, signature: Signature): Approval {
  if ("omit" in answer) return { kind: "omission", slot: answer.slot, value: null, ...signature };
  const { slot, value } = answer;
  const quotes: Record<string, string | undefined> = { "intent:action": intent.action, "intent:timing": intent.timing };
  const isGuess = sameJson(value, isPointer(slot) ? valueAt(draft, slot) : quotes[slot]);
  return { kind: "answer", slot, value, ...signature, ...(isGuess && { adoptedDraft: true }) };
}

/** A new answer voids an older one that it contradicts. The same answer twice counts once. */
function record(c: Case, answers: Approval[]): Step {
  const agree = (a: Approval, b: Approval): boolean =>
    a.kind === b.kind && a.slot === b.slot && sameJson(a.value, b.value);
  const facts = voidApprovals(
    c,
    (old) =>
      old.kind !== "approval" && answers.some((answer) => isAtOrUnder(old.slot, answer.slot) && !agree(old, answer)),
  );
  const standing = facts.approvals.filter(({ voidedAt }) => voidedAt === null);
  const added = answers.filter((answer) => !standing.some((old) => old.by === answer.by && agree(old, answer)));
  return rejudge({ ...c, facts: added.length === 0 ? facts : { ...facts, approvals: [...facts.approvals, ...added] } });
}

function whyUnfilled(answer: Answer, slot: Slot | undefined): string | null {
  if ("omit" in answer) return slot === undefined ? null : "is required, so it cannot be left out";
  if (slot?.state !== "unknown") return null;
  const fault = slot.reasons.find(({ code }) => code === "breaks_schema")?.details?.fault;
  if (fault !== undefined) return String(fault).startsWith("/") ? `does not fit the schema: ${fault}` : String(fault);
  return `takes no answer: the rule "${slot.reasons[0]?.rule}" does not count a person's answer as a source`;
}

/** `blocked` is final, so a typo must not lead there. */
function harmDone(before: Judgement, after: Judgement): string | null {
  const unmet = after.slots.find(({ state }) => state === "unmet");
  if (unmet !== undefined) return `would block the call: ${unmet.text ?? unmet.id}. If that is meant, reject it`;
  const [was, is] = [before, after].map(({ slots }) => slots.find(({ id }) => id === SCHEMA_CONDITION));
  return is !== undefined && was === undefined ? `breaks the schema: ${is.reasons[0]?.details?.fault}` : null;
}
