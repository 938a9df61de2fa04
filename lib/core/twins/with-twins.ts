import type { Conversation } from "@/lib/contract/conversation";
import { isRead } from "@/lib/contract/holding";
import { sameJson } from "@/lib/contract/json";
import type { Case, Step } from "../case";
import type { Standing, Twin } from "../facts";
import { applyingRules } from "../rules/applying-rules";
import { REPEAT } from "../slots/confirmation-slots";
import { rejudge } from "../steps/rejudge";
import { voidApprovals } from "../steps/void-approvals";
import { hasUserSpoken, newerThan } from "./newer-messages";
import { standingsUnder } from "./repeat";

/** Another execution that `twinTest` has found, with the conversation that it was judged on. */
export interface FoundTwin extends Step {
  execution: string;
  standing: Standing;
  /** When it was claimed or rejected. */
  endedAt: string | null;
  conversation: Conversation;
}

/** The twins that can hold this call, so that no others need be read. */
export function standingsThatCount(c: Case, { judgement }: Step): Standing[] {
  if (isRead(judgement)) return [];
  const unknown = judgement.slots.filter(({ kind, state }) => kind === "value" && state === "unknown");
  const input = { case: c, args: judgement.arguments, unknown: unknown.map(({ id }) => id) };
  return standingsUnder(applyingRules("repeatable", input));
}

/** Judges again with the twin that leaves the fewest messages to ask anew in, if `step` was not judged with that one. */
export function withTwins(c: Case, step: Step, found: readonly FoundTwin[]): Step {
  const own = { ...c, facts: step.facts };
  // Of twins that leave the same messages, the last to end is taken, since an approval may not know of it.
  const twin = found
    .toSorted((a, b) => (a.endedAt ?? "").localeCompare(b.endedAt ?? ""))
    .map((other): Twin => ({ execution: other.execution, standing: other.standing, newFrom: newerThan(own, other) }))
    // An open twin has used no request up, so any new word of the user's lets this call be judged for itself.
    .filter(({ standing, newFrom }) => standing !== "open" || !hasUserSpoken(c.conversation, newFrom))
    .sort((a, b) => a.newFrom - b.newFrom)
    .at(-1);
  const { twin: before, ...rest } = step.facts;
  if (sameJson(twin && { ...twin }, before && { ...before })) return step;

  // Whoever approved one more run did not know of a twin that has ended since.
  const endedAt = found.find(({ execution }) => execution === twin?.execution)?.endedAt ?? "";
  const isAnother = twin?.execution !== before?.execution;
  const facts = voidApprovals({ ...c, facts: rest }, ({ slot, at }) => slot === REPEAT && isAnother && at <= endedAt);
  return rejudge({ ...c, facts: { ...facts, ...(twin && { twin }) } });
}
