import type { Status } from "@/lib/contract/execution";
import type { Field } from "@/lib/contract/form";
import { isOpen, type Slot } from "@/lib/contract/slot";
import type { UserForm, UserSlot } from "@/lib/contract/user-form";
import type { Step } from "../case";
import type { Language } from "../languages/language";
import { DEFAULT_LANGUAGE } from "../languages/languages";
import { summarise, summaryText } from "../summary/write-summary";
import { describeChoices, describeMembers } from "./describe-choices";
import { inputFor } from "./input-for";
import { offerSlots, type Offer } from "./offer-slots";

/** A rule's words are for staff, except those of a notice. */
function textForUser({ kind, list, text, reasons }: Slot): string | undefined {
  if (kind === "notice") return text;
  return kind === "confirmation" && list === "provider" ? reasons[0]?.because : undefined;
}

function waysToAnswer(slot: Slot, field: Field, language: Language): Pick<UserSlot, "field" | "choices"> {
  if (slot.candidates) return { choices: describeChoices(slot.candidates, field, language) };
  return { field: inputFor(slot, field), choices: describeMembers(field, language) };
}

/** Built field by field, so that nothing which a slot gains later reaches the user by itself. */
function toUserSlot({ id, slot, question, mayApprove }: Offer, field: Field | undefined, language: Language): UserSlot {
  return {
    id,
    kind: slot.kind,
    state: slot.state,
    question,
    ...(question !== undefined && field && waysToAnswer(slot, field, language)),
    value: mayApprove ? slot.value : undefined,
    text: textForUser(slot),
  };
}

/** `step` is null once it is erased. */
export function describeUserForm(
  step: Step | null,
  status: Status,
  fields: Record<string, Field>,
): Omit<UserForm, "judgement"> {
  const summary = step && summarise(step);
  const { code: language, page: words } = summary?.language ?? DEFAULT_LANGUAGE;
  if (!summary || (status !== "pending" && status !== "cleared")) {
    return { status, language, words, summary: "", action: "", details: [], slots: [], waitsForStaff: false };
  }
  const offers = offerSlots(step.judgement);
  const settleable = offers.filter(({ question, mayApprove }) => question !== undefined || mayApprove);
  const distinct = new Map(offers.map((offer) => [offer.id, offer]));
  return {
    status,
    language,
    words,
    summary: summaryText(summary),
    action: summary.action,
    details: summary.details,
    slots: [...distinct.values()].map((offer) => toUserSlot(offer, fields[offer.slot.id], summary.language)),
    waitsForStaff: step.judgement.slots.filter(isOpen).length > settleable.length,
  };
}
