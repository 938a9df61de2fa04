import type { ReasonCode } from "@/lib/contract/slot";
import { DETAIL_NAMES, DETAIL_TEXTS, REASON_TEXTS, WARNING_TEXTS } from "@/lib/contract/wording";

const brief: Record<ReasonCode, string> = {
  no_source: "No source",
  missing: "Not given",
  no_result: "Not found",
  breaks_schema: "Does not fit the tool",
  pattern_unchecked: "Pattern unchecked",
  in_doubt: "In doubt",
  needs_approval: "Needs approval",
  unknown_tool: "Not in the catalogue",
  several_tools: "Several tools fit",
  effect_not_stated: "Effect not stated",
  effect_not_declared: "Effect not declared",
  intent_missing: "Not stated",
  not_a_quote: "Not the user’s words",
  timing_unclear: "Unclear",
  condition_open: "To be checked",
  condition_false: "Does not hold",
  condition_lacks_data: "Lacks data",
  denied: "Forbidden",
  over_limit: "Over a limit",
  needs_exception: "Rule not met",
  notice_not_given: "User not told",
  repeat: "Repeated call",
  revised: "Changed after review",
  waived_empty: "Empty",
  waived_by_rule: "Waived by a rule",
};

export const en = {
  slots: {
    "intent:tool": "Tool",
    "intent:action": "Action",
    "intent:timing": "Timing",
    condition: "Condition",
    confirm: "The whole call",
    notice: "Notice",
  },
  reasons: REASON_TEXTS,
  details: DETAIL_TEXTS,
  names: DETAIL_NAMES,
  brief,
  warnings: WARNING_TEXTS,
};
