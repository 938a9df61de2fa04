import type { Standing } from "../facts";
import { asksAnew } from "../request/asks-anew";
import type { Request } from "../request/read-request";
import { withVerb, type Applying } from "../rules/applying-rules";
import type { PreparedCase } from "../slots/prepared-case";

export function standingsUnder(rules: readonly Applying[]): Standing[] {
  return withVerb(rules, "repeatable").length > 0 ? ["rejected"] : ["rejected", "ran", "open"];
}

/** Whether the call has a twin, and the user has not asked anew since. */
export function isRepeat(
  { facts, index, isRead }: PreparedCase,
  rules: readonly Applying[],
  request: () => Request,
): boolean {
  const { twin } = facts;
  if (isRead) return false;
  if (facts.repeat) return true;
  if (twin === undefined || !standingsUnder(rules).includes(twin.standing)) return false;
  return !asksAnew(request(), index, twin.newFrom);
}
