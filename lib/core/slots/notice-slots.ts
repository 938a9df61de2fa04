import type { Reason, Slot } from "@/lib/contract/slot";
import { findNotice } from "../lookup/find-notice";
import { withVerb, type Applying } from "../rules/applying-rules";
import type { PreparedCase } from "./prepared-case";
import { needingApproval, newSlot } from "./new-slot";
import { labelReason, ruleReason } from "./reasons";

/** What the user must have been told. */
export function noticeSlots(
  { checklist, index }: PreparedCase,
  rules: readonly Applying[],
  fieldNotices: ReadonlySet<string>,
): Slot[] {
  const notice = (name: string, list: Slot["list"], text: string, why: Reason): Slot => {
    const location = findNotice(index, text);
    const slot = newSlot({ id: `notice:${name}`, kind: "notice", list, text }, "filled", { value: text });
    return location === null ? needingApproval(slot, [why]) : { ...slot, location };
  };
  const labelled = checklist.notices.flatMap((text, position) => {
    if (!checklist.toolNotices.includes(text) && !fieldNotices.has(text)) return [];
    return [notice(`notice-${position + 1}`, "provider", text, labelReason("notice_not_given", "notice"))];
  });
  const ruled = withVerb(rules, "notice").map((rule) =>
    notice(rule.id, "user", rule.text, ruleReason("notice_not_given", rule)),
  );
  return [...labelled, ...ruled];
}
