import type { ReasonCode, Slot } from "@/lib/contract/slot";
import type { PlaceAt } from "../checklist/places";
import { toSearchValue } from "../lookup/search-value";
import { findMentions } from "../lookup/spellings/find-mentions";
import { lazy } from "../lookup/text/lazy";
import { shown, warn } from "../lookup/warnings";
import { isAtOrUnder } from "../pointers";
import { hearYes, type Yes } from "../readback/hear-yes";
import { withVerb, type Applying } from "../rules/applying-rules";
import type { Summarised } from "../summary/write-summary";
import { REPEAT } from "./confirmation-slots";
import type { Readback } from "./count-approvals";
import type { PreparedCase } from "./prepared-case";

/**
 * Other confirmations are for staff: an exception to a rule, or a change to what a reviewer has seen, which may be
 * newer than the user's yes.
 */
const USERS_TO_CONFIRM: readonly (ReasonCode | undefined)[] = ["needs_approval", "repeat"];

/** Marks the approvals that a `readback` rule lets the end user give, in the conversation or on their page. */
export function openToUser(slots: Slot[], rules: readonly Applying[]): Slot[] {
  if (withVerb(rules, "readback").length === 0) return slots;
  const reserved = withVerb(rules, "confirm_call")
    .filter(({ by, approvals, requester }) => (by ?? approvals ?? requester) !== undefined)
    .map(({ id }) => `confirm:${id}`);
  const isComplete = slots.every(({ kind, state }) => kind !== "value" || state !== "unknown");
  const isTheirs = ({ id, kind, reasons }: Slot): boolean =>
    kind !== "confirmation" || (isComplete && USERS_TO_CONFIRM.includes(reasons[0]?.code) && !reserved.includes(id));
  return slots.map((slot) =>
    slot.approval && isTheirs(slot) ? { ...slot, approval: { ...slot.approval, byUser: true } } : slot,
  );
}

/** For an unconfirmed slot, the user's yes that approves it, or what keeps their yes from doing so. */
export function readbackIn(
  prepared: PreparedCase,
  call: Summarised["judgement"],
  placeAt: PlaceAt,
): (slot: Slot) => Readback {
  const heard = lazy(() => hearYes(prepared, call, placeAt));
  return (slot) => {
    const yes = slot.approval?.byUser && slot.kind !== "notice" ? heard() : null;
    if (yes === null || (slot.id === REPEAT && !isNewerThanTwin(yes, prepared))) return null;
    if (yes.flaw) return { warning: yes.flaw };
    const concerns = (pointer: string): boolean => slot.kind === "confirmation" || isAtOrUnder(pointer, slot.id);
    const missing = yes.unnamed.filter(concerns);
    if (missing.length > 0)
      return { warning: warn("not_read_back", { missing: shown(missing.join(", ")) }, yes.location) };

    const { proposal, values } = yes.exchange;
    // With nothing read back, any yes at all would do.
    const isReadBack =
      slot.kind === "intent"
        ? findMentions(toSearchValue(slot.value ?? null), proposal).length > 0
        : [...values.keys()].some(concerns);
    return yes.isToSummary || isReadBack ? { yes: yes.location } : null;
  };
}

/** The yes that released the twin cannot also release its repeat. */
function isNewerThanTwin({ location }: Yes, { facts }: PreparedCase): boolean {
  const firstRevision = facts.arrivals[1];
  return firstRevision !== undefined && location.message >= Math.max(firstRevision.from, facts.twin?.newFrom ?? 0);
}
