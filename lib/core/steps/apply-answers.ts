import type { Fault } from "@/lib/contract/errors";
import { sameJson } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import type { Reason, Slot } from "@/lib/contract/slot";
import type { Case, Judgement, Refusal, Step } from "../case";
import type { Approval, Facts } from "../facts";
import { afterRemoval, isAtOrUnder, isPointer, lastFirst, parentOf } from "../pointers";
import { answeredDraft } from "../slots/answered-draft";
import { conditionKey, isProse, SCHEMA_CONDITION } from "../slots/condition-slots";
import { pickAmong } from "../slots/picked-slot";
import { withoutRemovedRows } from "../slots/removed-rows";
import { checkAnswer, type Answer, type Objection } from "./check-answer";
import { listsIn, removeRow, rowEditOf } from "./edit-rows";
import { refusalFor } from "./refusal";
import { rejudge } from "./rejudge";
import { voidApprovals } from "./void-approvals";

/** Who signs, and when. */
export type Signature = Pick<Approval, "by" | "groups" | "at" | "voidedAt">;

export function slotsById({ slots }: Judgement): Map<string, Slot> {
  return new Map(slots.map((slot) => [slot.id, slot]));
}

/**
 * Records the answers and judges again. Each names its slot as it was shown, so rows are taken out after the other
 * values are in. Conditions come last, so that their answers hold for the call as answered.
 */
export function applyAnswers(c: Case, current: Judgement, answers: Answer[], signature: Signature): Step | Refusal {
  const shown = slotsById(current);
  const lists = listsIn(answeredDraft(c.facts).document, current);
  const isCondition = ({ slot }: Answer): boolean => slot.startsWith("condition:");
  const isRemoval = (answer: Answer): boolean => rowEditOf(answer, lists) === "removes";

  const lastPosition = new Map(answers.map(({ slot }, position) => [slot, position]));
  const misplaced = faultsBy(answers, (answer, position) => {
    if (lastPosition.get(answer.slot) !== position) return "is answered twice";
    return isCondition(answer) || rowEditOf(answer, lists) ? null : checkAnswer(answer, shown.get(answer.slot), c);
  });
  const refusal = refusalFor("invalid_review", misplaced);
  if (refusal !== null) return refusal;

  const drafted = withoutRemovedRows(c.facts);
  const values = answers.filter((answer) => !isCondition(answer) && !isRemoval(answer));
  const rows = answers
    .filter(isRemoval)
    .map(({ slot }) => slot)
    .sort(lastFirst);
  const withValues = record(
    c,
    values.map(
      (answer) => toPick(answer, shown.get(answer.slot), c, signature) ?? toApproval(answer, drafted, signature),
    ),
  );
  const step = rejudge(rows.reduce((before, row) => ({ ...c, facts: removeRow(before, row, signature) }), withValues));

  const answered = slotsById(step.judgement);
  const { misfits } = answeredDraft(step.facts);
  const harm = harmDone(current, step.judgement);
  const unfit = faultsBy(answers, (answer) => {
    if (isCondition(answer)) return checkAnswer(answer, answered.get(answer.slot) ?? shown.get(answer.slot), c);
    if (isRemoval(answer)) return whyTooShort(parentOf(answer.slot), step.judgement) ?? harm;
    const id = rows.reduce<string | null>((pointer, row) => pointer && afterRemoval(pointer, row), answer.slot);
    if (id === null || !isPointer(id)) return null;
    if (misfits.includes(id)) return "has no place: a new row comes right after the last";
    return whyUnfilled(answer, answered.get(id)) ?? harm;
  });

  // A condition that the other answers have lifted needs no answer any more.
  const conditions = answers.flatMap((answer) => {
    const slot = answered.get(answer.slot);
    if (slot === undefined || !isProse(slot)) return [];
    return [{ ...toApproval(answer, c.facts, signature), holdsFor: conditionKey(step.judgement.digest, slot.text) }];
  });
  return (
    refusalFor("invalid_review", unfit) ??
    (conditions.length > 0 ? rejudge(record({ ...c, facts: step.facts }, conditions)) : step)
  );
}

function faultsBy(answers: Answer[], check: (answer: Answer, position: number) => Objection | null): Fault[] {
  return answers.flatMap((answer, position) => {
    const objection = check(answer, position);
    if (objection === null) return [];
    const { why, ...more } = typeof objection === "string" ? { why: objection } : objection;
    return [{ pointer: `/answers/${position}`, slot: answer.slot, detail: `${answer.slot} ${why}.`, ...more }];
  });
}

function toPick(answer: Answer, slot: Slot | undefined, { conversation }: Case, signature: Signature): Approval | null {
  if ("omit" in answer || !answer.picked) return null;
  const picked = pickAmong(slot, answer.value, conversation);
  return { kind: "answer", slot: answer.slot, value: answer.value, ...signature, picked };
}

function toApproval(answer: Answer, { draft, intent }: Facts, signature: Signature): Approval {
  if ("omit" in answer) return { kind: "omission", slot: answer.slot, value: null, ...signature };
  const { slot, value } = answer;
  const quotes: Record<string, string | undefined> = { "intent:action": intent.action, "intent:timing": intent.timing };
  const isGuess = sameJson(value, isPointer(slot) ? valueAt(draft, slot) : quotes[slot]);
  return { kind: "answer", slot, value, ...signature, ...(isGuess && { adoptedDraft: true }) };
}

/** A new answer voids an older one that it contradicts. The same answer twice counts once. */
function record(c: Case, answers: Approval[]): Case {
  const agree = (a: Approval, b: Approval): boolean =>
    a.kind === b.kind && a.slot === b.slot && sameJson(a.value, b.value);
  const facts = voidApprovals(
    c,
    (old) =>
      (old.kind === "answer" || old.kind === "omission") &&
      answers.some((answer) => isAtOrUnder(old.slot, answer.slot) && !agree(old, answer)),
  );
  const standing = facts.approvals.filter(({ voidedAt }) => voidedAt === null);
  const added = answers.filter((answer) => !standing.some((old) => old.by === answer.by && agree(old, answer)));
  return { ...c, facts: added.length === 0 ? facts : { ...facts, approvals: [...facts.approvals, ...added] } };
}

function whyUnfilled(answer: Answer, slot: Slot | undefined): Objection | null {
  if ("omit" in answer) return slot === undefined ? null : "is required, so it cannot be left out";
  if (slot?.state !== "unknown") return null;
  const broken = slot.reasons.find(({ code }) => code === "breaks_schema");
  if (broken !== undefined) return misfit(broken);
  const rule = slot.reasons[0]?.rule ?? "";
  const why = `takes no answer: the rule "${rule}" does not count a person's answer as a source`;
  return { why, details: { check: "sources", limit: rule } };
}

function whyTooShort(list: string, { slots }: Judgement): Objection | null {
  const reasons = slots.flatMap((slot) => slot.reasons);
  const broken = reasons.find(({ details }) => details?.check === "minItems" && details.at === list);
  return broken === undefined ? null : misfit(broken);
}

function misfit({ details }: Reason): Objection {
  const fault = String(details?.fault);
  return { why: fault.startsWith("/") ? `does not fit the schema: ${fault}` : fault, details };
}

/** `blocked` is final, so a typo must not lead there. */
function harmDone(before: Judgement, after: Judgement): Objection | null {
  const unmet = after.slots.find(({ state }) => state === "unmet");
  if (unmet !== undefined) {
    const limit = unmet.text ?? unmet.id;
    return { why: `would block the call: ${limit}. If that is meant, reject it`, details: { check: "blocks", limit } };
  }
  const [was, is] = [before, after].map(({ slots }) => slots.find(({ id }) => id === SCHEMA_CONDITION));
  const details = was === undefined ? is?.reasons[0]?.details : undefined;
  return details === undefined ? null : { why: `breaks the schema: ${details.fault}`, details };
}
