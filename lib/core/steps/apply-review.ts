import type { ErrorCode, Fault } from "@/lib/contract/errors";
import { sameJson, type Json } from "@/lib/contract/json";
import type { Review } from "@/lib/contract/review";
import type { Slot } from "@/lib/contract/slot";
import type { Case, Judgement, Refusal, Step } from "../case";
import type { Approval } from "../facts";
import { approvingGroups, barred } from "../slots/count-approvals";
import { applyAnswers, slotsById, type Signature } from "./apply-answers";
import { findStale } from "./find-stale";
import { refusalFor } from "./refusal";
import { rejudge } from "./rejudge";

type Objection = [ErrorCode, string];

const GRAVEST_FIRST: readonly ErrorCode[] = ["forbidden", "invalid_review", "stale"];

/** All or nothing. It changes nothing itself, so it also says what a review would lead to. */
export function applyReview(
  c: Case,
  seen: { shown: Judgement; current: Judgement },
  review: Review,
  reviewer: { email: string; groups: string[] },
): Step | Refusal {
  const stale = refusalFor("stale", findStale(seen.shown, seen.current));
  if (stale !== null) return stale;

  const at = c.now ?? new Date(0).toISOString();
  const signature: Signature = { by: reviewer.email, groups: reviewer.groups, at, voidedAt: null };
  const answered = applyAnswers(c, seen.current, review.answers ?? [], signature);
  if ("refused" in answered) return answered;

  const shown = slotsById(seen.current);
  const slots = slotsById(answered.judgement);
  const hasAnswers = (review.answers ?? []).length > 0;
  const faults: (Fault & { code: ErrorCode })[] = [];
  const added = new Map<string, Approval>();
  for (const [position, { slot: id, value }] of (review.approvals ?? []).entries()) {
    const slot = slots.get(id);
    const objection = checkValue(value, shown.get(id), slot, hasAnswers) ?? checkPerson(slot, signature, c.facts.user);
    if (objection !== null) {
      faults.push({
        code: objection[0],
        pointer: `/approvals/${position}`,
        slot: id,
        detail: `${id} ${objection[1]}.`,
      });
    } else if (slot?.approval !== undefined && !slot.approval.approvedBy.includes(reviewer.email)) {
      added.set(id, { kind: "approval", slot: id, value: slot.value ?? null, ...signature });
    }
  }

  for (const gravest of GRAVEST_FIRST) {
    const errors = faults.filter(({ code }) => code === gravest).map(({ code, ...fault }) => fault);
    const refusal = refusalFor(gravest, errors);
    if (refusal !== null) return refusal;
  }
  if (added.size === 0) return answered;
  return rejudge({ ...c, facts: { ...answered.facts, approvals: [...answered.facts.approvals, ...added.values()] } });
}

/** `shown` is the slot before this review's answers, and `slot` after them. */
function checkValue(
  value: Json,
  shown: Slot | undefined,
  slot: Slot | undefined,
  hasAnswers: boolean,
): Objection | null {
  if (slot === undefined && shown === undefined) return ["invalid_review", "is not a slot of this call"];
  if (slot?.state === "unknown") return ["invalid_review", "is unknown, so it takes an answer, not an approval"];
  if (sameJson(value, slot?.value)) return null;
  // A confirmation that is sent with answers covers the call as answered, and the answers may have lifted a slot.
  const followsAnswers = hasAnswers && (slot === undefined || slot.kind === "confirmation");
  return followsAnswers && sameJson(value, shown?.value)
    ? null
    : ["stale", "does not hold the value that was approved"];
}

function checkPerson(slot: Slot | undefined, signature: Signature, requester: string | null): Objection | null {
  const bar = slot?.approval && barred(slot.approval, signature, requester);
  if (!slot?.approval || !bar) return null;
  const why = {
    user: "no readback rule lets the user approve it",
    group: `only the group "${approvingGroups(slot.approval, signature.at).join('" or "')}" may approve it`,
    requester: "the person who asked for the call may not approve it",
  };
  return ["forbidden", `is not yours to approve: ${why[bar]}`];
}
