import type { Standing } from "../case";
import { withVerb, type Applying } from "../rules/applying-rules";
import type { Judging } from "../slots/judging";
import { hasUserSpoken } from "./newer-messages";

export function standingsUnder(rules: readonly Applying[]): Standing[] {
  return withVerb(rules, "repeatable").length > 0 ? ["rejected"] : ["rejected", "ran", "open"];
}

/** Whether the call has a twin, and the user has not asked anew since. */
export function isRepeat({ facts, conversation, isRead }: Judging, rules: readonly Applying[]): boolean {
  const { twin } = facts;
  if (isRead) return false;
  if (facts.repeat) return true;
  if (twin === undefined || !standingsUnder(rules).includes(twin.standing)) return false;
  return !hasUserSpoken(conversation, twin.newFrom);
}
