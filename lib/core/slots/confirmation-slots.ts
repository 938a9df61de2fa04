import type { Json } from "@/lib/contract/json";
import type { ApprovalNeed, Reason, Slot } from "@/lib/contract/slot";
import type { CallInContext } from "../facts";
import type { Request } from "../request/read-request";
import { withVerb, type Applying } from "../rules/applying-rules";
import type { Approvers } from "../rules/verbs";
import { isRepeat } from "../twins/repeat";
import { confirms } from "./confirm-values";
import { escalationOf } from "./escalation";
import type { PreparedCase } from "./prepared-case";
import { languageSlots } from "./language-slots";
import { needingApproval, newSlot } from "./new-slot";
import { labelReason, reason, ruleReason } from "./reasons";
import type { Values } from "./value-slots";

export const REPEAT = "confirm:repeat";
export const REVISION = "confirm:revision";

/** What an approval of the whole call binds to. */
export type WholeCall = { digest: string; timing: Json };

/** The approvals of the whole call. Each has `call` as its value, so that any change to the call voids it. */
export function confirmationSlots(
  prepared: PreparedCase,
  rules: readonly Applying[],
  values: Values,
  call: WholeCall,
  request: () => Request,
): Slot[] {
  const { checklist, facts } = prepared;
  const confirmation = (id: string, list: Slot["list"], why: Reason, need?: Partial<ApprovalNeed>): Slot => {
    const name = { id, kind: "confirmation", list, text: why.because ?? why.text } as const;
    return needingApproval(newSlot(name, "unconfirmed", { value: call }), [why], need);
  };
  const text = "A person must approve the whole call.";
  // An amount that is left out may mean "all".
  const unmatched = withVerb(rules, "confirm").filter((rule) =>
    rule.pointers.some((pointer) => !values.slots.some((slot) => confirms(pointer, slot))),
  );
  return [
    ...checklist.confirmations.map((label, position) =>
      confirmation(
        `confirm:confirm-${position + 1}`,
        "provider",
        labelReason("needs_approval", "confirm", label, { text }),
      ),
    ),
    ...withVerb(rules, "confirm_call").map((rule) =>
      confirmation(
        `confirm:${rule.id}`,
        "user",
        ruleReason("needs_approval", rule, { text }),
        needOf(prepared, rule.id, rule, call),
      ),
    ),
    ...unmatched.map((rule) => confirmation(`confirm:${rule.id}`, "user", leftOut(rule))),
    ...(isRepeat(prepared, rules, request) ? [confirmation(REPEAT, "fixed", repeatReason(facts))] : []),
    ...languageSlots(prepared, rules, call),
    ...(facts.revised ? [confirmation(REVISION, "fixed", reason("revised"))] : []),
  ];
}

export function needOf(c: CallInContext, rule: string, approvers: Approvers, call: WholeCall): Partial<ApprovalNeed> {
  const { approvals = 1, by, requester } = approvers;
  return {
    needed: approvals,
    ...(by !== undefined && { by }),
    ...escalationOf(c, approvers, `confirm:${rule}`, call.digest),
    ...(requester === false && { requester }),
  };
}

function repeatReason({ twin }: PreparedCase["facts"]): Reason {
  return reason("repeat", twin && { details: { execution: twin.execution, standing: twin.standing } });
}

function leftOut(rule: Applying<"confirm">): Reason {
  const pointer = rule.pointers.join(", ");
  const text = `A rule asks for approval of ${pointer}, which the call leaves out, so a person must approve the whole call.`;
  return ruleReason("needs_approval", rule, { text, details: { pointer } });
}
