import type { Case, Step } from "@/lib/core/case";
import type { View } from "../plans/view";
import { withLimitsCounted } from "../limits/count-limits";
import type { Identity } from "./record-change";
import { judgeWithTwins } from "./twins";

/** Twins and limits go by what would run, which only a judgement knows. So every step passes here before it is stored. */
export async function withOtherCalls(
  view: View,
  own: Identity & { seq?: number },
  c: Case & { now: string },
  step: Step,
): Promise<Step> {
  return judgeWithTwins(view, own, c, await withLimitsCounted(view, own, c, step));
}
