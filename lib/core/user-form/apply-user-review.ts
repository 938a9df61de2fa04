import { isEndUser } from "@/lib/contract/end-user";
import type { ErrorCode, Fault } from "@/lib/contract/errors";
import { sameJson } from "@/lib/contract/json";
import type { Review } from "@/lib/contract/review";
import type { Slot } from "@/lib/contract/slot";
import type { Case, Judgement, Refusal, Step } from "../case";
import { DEFAULT_LANGUAGE } from "../languages/languages";
import { applyReview } from "../steps/apply-review";
import { backToReviewer } from "../steps/apply-revision";
import type { Answer } from "../steps/check-answer";
import { refusalFor } from "../steps/refusal";
import { offerSlots } from "./offer-slots";

/** A reviewer's refusal quotes rules and slots that the user may not see. */
const DETAILS: Partial<Record<ErrorCode, string>> = {
  stale: "The call has changed since it was shown.",
  forbidden: "This is not the user's to approve.",
};
const UNFIT = "This answer cannot be used.";

/** Where there are candidates, any other id may be another customer's. */
function isOnOffer(answer: Answer, slot: Slot | undefined): boolean {
  if (slot?.candidates === undefined) return slot !== undefined;
  return "value" in answer && slot.candidates.some(({ value }) => sameJson(value, answer.value));
}

/** A review like any other, kept to what the user was offered. */
export function applyUserReview(
  c: Case,
  seen: { shown: Judgement; current: Judgement },
  review: Review,
  name: string,
): Step | Refusal {
  const offers = offerSlots(seen.shown);
  const asked = new Map(offers.flatMap(({ id, slot, question }) => (question === undefined ? [] : [[id, slot]])));
  const unasked = (review.answers ?? []).flatMap((answer, position) =>
    isOnOffer(answer, asked.get(answer.slot))
      ? []
      : [{ pointer: `/answers/${position}`, slot: answer.slot, detail: "This is not the user's to answer." }],
  );
  const refusal = refusalFor("forbidden", unasked);
  if (refusal !== null) return refusal;

  const approvals = (review.approvals ?? []).flatMap((approval) => {
    const meant = offers.filter(({ id, mayApprove }) => id === approval.slot && mayApprove);
    return meant.length === 0 ? [approval] : meant.map(({ slot }) => ({ ...approval, slot: slot.id }));
  });
  const step = applyReview(c, seen, { ...review, approvals }, { email: name, groups: [] });
  if ("refused" in step) return discreet(step);
  const isSeenByStaff = c.facts.approvals.some(({ by }) => !isEndUser(by));
  return isSeenByStaff ? backToReviewer(c, seen.current, step) : step;
}

/** The bound that the tool's schema sets on a number is all that the user learns of why an answer does not fit. */
function boundIn({ details = {} }: Fault): Pick<Fault, "details"> {
  const { check = "", limit, at = "" } = details;
  const isBound = check in DEFAULT_LANGUAGE.page.bounds && typeof limit === "number";
  return isBound ? { details: { check, limit, at } } : {};
}

function discreet({ refused, errors = [] }: Refusal): Refusal {
  const detail = DETAILS[refused] ?? UNFIT;
  const ofAnswers = errors.filter(({ pointer }) => pointer.startsWith("/answers/"));
  return {
    refused,
    detail,
    errors: ofAnswers.map((fault): Fault => ({ pointer: fault.pointer, slot: fault.slot, detail, ...boundIn(fault) })),
  };
}
