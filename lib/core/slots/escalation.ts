import type { ApprovalNeed } from "@/lib/contract/slot";
import type { Judgement } from "../case";
import type { CallInContext, Facts, Wait } from "../facts";
import type { Approvers } from "../rules/verbs";

/** A call that changes, or that comes under the rule later, has not been before the first group yet: its wait starts then. */
function waitFor({ facts, now }: CallInContext, slot: string, digest: string): Wait | null {
  const running = facts.waits?.find((wait) => wait.slot === slot && wait.digest === digest);
  return running ?? (now === null ? null : { slot, digest, since: now });
}

/** With no clock, nothing escalates. */
export function escalationOf(
  c: CallInContext,
  { escalate }: Approvers,
  slot: string,
  digest: string,
): Pick<ApprovalNeed, "escalate"> {
  const wait = escalate && waitFor(c, slot, digest);
  if (!escalate || !wait) return {};
  return { escalate: { to: escalate.to, at: new Date(Date.parse(wait.since) + escalate.after).toISOString() } };
}

/** The facts, with the waits that this judgement has started or kept. */
export function withWaits(c: CallInContext, { slots, digest }: Judgement): Facts {
  const waits = slots.flatMap(({ id, approval }) => (approval?.escalate && waitFor(c, id, digest)) ?? []);
  return waits.length === 0 && c.facts.waits === undefined ? c.facts : { ...c.facts, waits };
}
