import type { Owner, Reason, ReasonCode } from "@/lib/contract/slot";
import { DETAIL_TEXTS, fillIn, REASON_TEXTS } from "@/lib/contract/wording";
import type { Applying } from "../rules/applying-rules";

/** Whose gap each reason usually is. */
const OWNERS: Record<ReasonCode, Owner> = {
  no_source: "user",
  missing: "user",
  no_result: "user",
  breaks_schema: "agent",
  pattern_unchecked: "provider",
  in_doubt: "user",
  needs_approval: "organisation",
  unknown_tool: "agent",
  several_tools: "user",
  effect_not_stated: "agent",
  effect_not_declared: "provider",
  intent_missing: "user",
  not_a_quote: "agent",
  timing_unclear: "user",
  no_request: "user",
  not_agreed: "user",
  stopped: "user",
  request_unread: "agent",
  condition_open: "organisation",
  condition_false: "organisation",
  condition_lacks_data: "agent",
  denied: "organisation",
  over_limit: "organisation",
  needs_exception: "organisation",
  notice_not_given: "agent",
  repeat: "agent",
  unread_language: "organisation",
  revised: "agent",
  waived_empty: "provider",
  waived_by_rule: "organisation",
};

export function reason(code: ReasonCode, more: Partial<Reason> = {}): Reason {
  return { code, owner: OWNERS[code], text: fillIn(REASON_TEXTS[code], more.details), ...more };
}

export function ruleReason(code: ReasonCode, rule: Applying, more: Partial<Reason> = {}): Reason {
  const { text } = reason(code, more);
  return reason(code, {
    rule: rule.id,
    ...(rule.because !== undefined && { because: rule.because }),
    ...more,
    ...(!rule.sure && {
      text: `${text} ${DETAIL_TEXTS.scope}`,
      details: { ...more.details, scope: "unsure" },
    }),
  });
}

export function labelReason(code: ReasonCode, label: string, text = "", more: Partial<Reason> = {}): Reason {
  return reason(code, { label, ...(text !== "" && { because: text }), ...more });
}
