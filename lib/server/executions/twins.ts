import type { Status } from "@/lib/contract/execution";
import type { Case, Step } from "@/lib/core/case";
import type { Standing } from "@/lib/core/facts";
import { twinTest } from "@/lib/core/twins/same-call";
import { standingsThatCount, withTwins, type FoundTwin } from "@/lib/core/twins/with-twins";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { View } from "../plans/view";
import { findExecutionsOfTool } from "../db/hot-path";
import type { ExecutionRow } from "../db/rows";
import { messagesIn } from "../messages/plan-messages";
import { isPlannedToChange } from "./change-execution";
import type { Identity } from "./record-change";
import { OPEN_STATUSES, parseStored, requireWhole, statusAt, type WholeExecution } from "./stored";

const STATUSES: Record<Standing, Status[]> = {
  open: OPEN_STATUSES,
  ran: ["running", "succeeded", "failed"],
  rejected: ["rejected", "cancelled"],
};

export function standingOf(row: ExecutionRow): Standing {
  return row.claimedAt !== null ? "ran" : STATUSES.rejected.includes(row.status as Status) ? "rejected" : "open";
}

/** The other executions of this tool in this conversation, oldest first. An erased one has no conversation. */
export async function findOthers(
  view: View,
  identity: Identity,
  standings: readonly Standing[],
): Promise<WholeExecution[]> {
  if (identity.conversation === null || identity.shadow || standings.length === 0) return [];
  const statuses = standings.flatMap((standing) => STATUSES[standing]);
  return (
    (await findExecutionsOfTool(view.sql, identity, statuses))
      .filter(
        (row) => row.id !== identity.id && row.provider === identity.provider && statusAt(row, view.now) !== "expired",
      )
      // One that this plan cancels has made way for it.
      .filter(({ id }) => !isPlannedToChange(view, id))
      .map((row) => requireWhole(parseStored(row)))
      // What the user declined was rejected. What the agent withdrew was not.
      .filter(({ row, rejection }) => row.status !== "cancelled" || rejection !== undefined)
  );
}

export async function toFoundTwin(view: View, { row, judged }: WholeExecution): Promise<FoundTwin> {
  const standing = standingOf(row);
  return {
    execution: row.id,
    standing,
    endedAt: standing === "open" ? null : (row.claimedAt ?? row.updatedAt),
    facts: judged.facts,
    judgement: judged.judgement,
    conversation: readMessages(await messagesIn(view, judged.messages)),
  };
}

/** Looks for the twins of what `step` would run, and judges again if that is news. It only reads. */
export async function judgeWithTwins(
  view: View,
  own: Identity & { seq?: number },
  c: Case & { now: string },
  step: Step,
): Promise<Step> {
  const judged = { ...c, facts: step.facts };
  const others = await findOthers(view, own, standingsThatCount(judged, step));
  if (others.length === 0) return withTwins(c, step, []);
  const isTwin = twinTest(judged, step);
  const found: FoundTwin[] = [];
  for (const other of others) {
    const standing = standingOf(other.row);
    // Of two that are open, the older goes first.
    if (standing === "open" && other.row.seq > (own.seq ?? Infinity)) continue;
    if (isTwin(other.judged, standing)) found.push(await toFoundTwin(view, other));
  }
  return withTwins(c, step, found);
}
