import type { Verdict } from "@/lib/contract/execution";
import { isOpen, type Slot } from "@/lib/contract/slot";
import type { Case, Judgement } from "./case";
import { digestOf } from "./digest";
import { questionsFor } from "./questions";
import { endJudgement } from "./remember";
import { applyingRules, withVerb, type Applying } from "./rules/applying-rules";
import { teamsAmong } from "./rules/teams";
import { checkedSlots } from "./slots/checked-slots";
import { conditionSlots } from "./slots/condition-slots";
import { confirmValues } from "./slots/confirm-values";
import { confirmationSlots } from "./slots/confirmation-slots";
import { countApprovals } from "./slots/count-approvals";
import { intentSlots } from "./slots/intent-slots";
import { prepareCase } from "./slots/prepared-case";
import { checkSlotCount } from "./slots/limits";
import { noticeSlots } from "./slots/notice-slots";
import { openToUser, readbackIn } from "./slots/readback";
import { requestOf } from "./slots/request-of";
import { stopSlots } from "./slots/request-slots";
import { valueSlots } from "./slots/value-slots";
import { outlineSummary } from "./summary/outline-summary";
import { unreadWarnings } from "./unread-warnings";

const DEFAULT_LIFETIME_MS = 24 * 60 * 60 * 1000;

/** Builds the list, looks each slot up, applies the rules, and counts. The same case gives the same judgement. */
export function judge(c: Case): Judgement {
  try {
    return judgeCase(c);
  } finally {
    endJudgement();
  }
}

function judgeCase(c: Case): Judgement {
  const prepared = prepareCase(c);

  // The values come first, because the rest is about what would run.
  const values = valueSlots(prepared);
  const digest = digestOf(values.arguments);
  const unknown = values.slots.filter(({ state }) => state === "unknown").map(({ id }) => id);
  const call = { case: prepared, args: values.arguments, unknown, digest, wholeFault: values.wholeFault };
  const rules = applyingRules("call", call);

  const request = requestOf(prepared, values);
  const intent = intentSlots(prepared, rules, request);
  const timing = intent.find(({ id }) => id === "intent:timing")?.value ?? null;
  const listed = [
    ...intent,
    ...stopSlots(prepared, request, call),
    ...confirmValues(values, rules),
    ...conditionSlots(prepared, rules, call, request),
    ...checkedSlots(rules, call, { digest, timing }),
    ...noticeSlots(prepared, rules, values.notices),
    ...confirmationSlots(prepared, rules, values, { digest, timing }, request),
  ];
  checkSlotCount(listed.length);

  const notBefore = typeof timing === "string" && timing !== "now" ? new Date(timing).toISOString() : null;
  const summary = outlineSummary(prepared, values);
  const told = { slots: listed, arguments: values.arguments, notBefore, summary };
  const slots = countApprovals(prepared, openToUser(listed, rules), readbackIn(prepared, told, values.placeAt));
  const verdict = verdictOf(slots);
  const teams = teamsAmong(rules);
  return {
    verdict,
    slots,
    arguments: values.arguments,
    digest,
    ...unreadWarnings(c.conversation),
    notBefore,
    lifetimeMs: lifetimeOf(rules),
    rules: [...prepared.draftRules, ...rules].map(({ id }) => id).sort(),
    ...(teams.length > 0 && { teams }),
    // Nobody is asked about a call that is refused anyway.
    questions: verdict === "pending" ? questionsFor(prepared, slots, values.placeAt) : [],
    summary,
  };
}

/** The verdict is a count. */
function verdictOf(slots: readonly Slot[]): Verdict {
  if (slots.some(({ state }) => state === "unmet")) return "blocked";
  return slots.some(isOpen) ? "pending" : "cleared";
}

function lifetimeOf(rules: readonly Applying[]): number {
  const expiring = withVerb(rules, "expires");
  // A rule whose scope is unsure may shorten the wait, but never lengthens it.
  const fallback = expiring.some(({ sure }) => sure) ? [] : [DEFAULT_LIFETIME_MS];
  return Math.min(...fallback, ...expiring.map(({ milliseconds }) => milliseconds));
}
