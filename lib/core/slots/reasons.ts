import type { Owner, Reason, ReasonCode } from "@/lib/contract/slot";
import type { Applying } from "../rules/applying-rules";

/** Whose gap each reason usually is, and how it reads. */
const REASONS: Record<ReasonCode, [Owner, string]> = {
  no_source: ["user", "No source holds the model's value."],
  missing: ["user", "It is required, and nothing supplies it."],
  no_result: ["user", "The model says that it found no value."],
  breaks_schema: ["agent", "It does not fit the tool's schema."],
  pattern_unchecked: ["provider", "The schema's pattern for it cannot be checked safely, so a person must look."],
  in_doubt: ["user", "It was found, but not beyond doubt."],
  needs_approval: ["organisation", "A person must approve it."],
  unknown_tool: ["agent", "The catalogue does not have this tool. An admin must import or accept it first."],
  several_tools: ["user", "The model says that another tool could do the job too."],
  effect_not_stated: ["agent", "The tool declares its effects, and the model did not say which one it is after."],
  effect_not_declared: ["provider", "The tool does not declare the effect that the model is after."],
  intent_missing: ["user", "The model quoted no words of the user's for this."],
  not_a_quote: ["agent", "The model's quote is not in the user's own words."],
  timing_unclear: ["user", "The quote is not the user's own words for now, or for one moment."],
  condition_open: ["organisation", "Code cannot check this condition, so a person must."],
  condition_false: ["organisation", "The condition does not hold."],
  condition_lacks_data: ["agent", "The rule cannot be checked with what is known."],
  denied: ["organisation", "A rule forbids this call."],
  notice_not_given: ["agent", "The user has not been told this, or has not replied since."],
  repeat: ["agent", "The same call was made before, and the user has not spoken since."],
  revised: ["agent", "The agent changed the call after a person had reviewed it."],
  waived_empty: ["provider", "It is optional and empty, so it needs no source."],
  waived_by_rule: ["organisation", "A rule lets it through without a source."],
};

export function reason(code: ReasonCode, more: Partial<Reason> = {}): Reason {
  const [owner, text] = REASONS[code];
  return { code, owner, text, ...more };
}

export function ruleReason(code: ReasonCode, rule: Applying, more: Partial<Reason> = {}): Reason {
  const { text } = reason(code, more);
  return reason(code, {
    rule: rule.id,
    ...(rule.because !== undefined && { because: rule.because }),
    ...more,
    ...(!rule.sure && {
      text: `${text} The rule applies because its scope cannot be checked with what is known.`,
      details: { ...more.details, scope: "unsure" },
    }),
  });
}

export function labelReason(code: ReasonCode, label: string, text = "", more: Partial<Reason> = {}): Reason {
  return reason(code, { label, ...(text !== "" && { because: text }), ...more });
}
