import { isEndUser } from "@/lib/contract/end-user";
import { sameJson } from "@/lib/contract/json";
import type { ApprovalNeed, MessageLocation, Slot, Warning } from "@/lib/contract/slot";
import type { Approval } from "../facts";
import type { PreparedCase } from "./prepared-case";

export type Readback = { yes: MessageLocation } | { warning: Warning } | null;

/** What keeps a person's approval from counting. */
export type Bar = "user" | "group" | "requester";

/** The groups that may approve at that instant; none if anyone may. */
export function approvingGroups({ by, escalate }: ApprovalNeed, at: string): string[] {
  if (by === undefined) return [];
  return escalate && Date.parse(escalate.at) <= Date.parse(at) ? [by, escalate.to] : [by];
}

/** Null if this person's approval counts. */
export function barred(
  need: ApprovalNeed,
  person: Pick<Approval, "by" | "groups" | "at">,
  requester: string | null,
): Bar | null {
  if (isEndUser(person.by)) return need.byUser ? null : "user";
  const groups = approvingGroups(need, person.at);
  if (groups.length > 0 && !groups.some((group) => person.groups.includes(group))) return "group";
  const isRequester = person.by.toLowerCase() === requester?.trim().toLowerCase();
  return need.requester === false && isRequester ? "requester" : null;
}

/** Settles each slot that has the approvals it needs. An approval counts only while the slot holds its value. */
export function countApprovals({ facts }: PreparedCase, slots: Slot[], readbackOf: (slot: Slot) => Readback): Slot[] {
  const standing = new Map<string, Approval[]>();
  for (const approval of facts.approvals) {
    if (approval.voidedAt !== null || approval.kind === "omission") continue;
    standing.set(approval.slot, [...(standing.get(approval.slot) ?? []), approval]);
  }
  return slots.map((slot) => {
    const need = slot.approval;
    if (need === undefined) return slot;
    const counting = (standing.get(slot.id) ?? []).filter(
      (approval) => sameJson(approval.value, slot.value) && barred(need, approval, facts.user) === null,
    );
    const approval = { ...need, approvedBy: [...new Set(counting.map(({ by }) => by))] };
    if (approval.approvedBy.length >= need.needed) return approved(slot, approval);
    const readback = readbackOf(slot);
    if (readback === null) return { ...slot, approval };
    if ("yes" in readback) return approved(slot, { ...approval, readback: readback.yes });
    return { ...slot, approval, warnings: [...slot.warnings, readback.warning] };
  });
}

function approved(slot: Slot, approval: ApprovalNeed): Slot {
  if (slot.kind === "confirmation" || slot.kind === "notice") {
    return { ...slot, state: "filled", source: "user_answer", reasons: [], approval };
  }
  // Approval gives a value no source, so a waived one stays marked so.
  const waivers = slot.reasons.filter(({ code }) => code === "waived_by_rule" || code === "waived_empty");
  return { ...slot, state: slot.source === null ? "waived" : "filled", reasons: waivers, approval };
}
