import type { Caller, LinkHolder } from "@/lib/contract/access";
import { concernsUser } from "@/lib/contract/end-user";
import type { Execution } from "@/lib/contract/execution";
import type { Slot } from "@/lib/contract/slot";
import { changesIn, feedbackFor } from "@/lib/core/feedback";
import { summarise, summaryText } from "@/lib/core/summary/write-summary";
import type { App } from "../app";
import { statusAt, type StoredExecution } from "./stored";

export function executionUrl(app: App, id: string): string {
  return `${app.config.url}/executions/${id}`;
}

/** The calls that used a limit may be other agents', so whoever is not staff gets only the totals. */
export function viewSlots(slots: Slot[], viewer?: Caller | LinkHolder): Slot[] {
  if (viewer && viewer.type !== "user" && viewer.role !== "agent") return slots;
  return slots.map((slot) => (slot.usage ? { ...slot, usage: { ...slot.usage, calls: undefined } } : slot));
}

/** With no `viewer`, as an agent sees it. */
export function viewExecution(
  app: App,
  { row, judged, rejection, outcome, damaged }: StoredExecution,
  viewer?: Caller | LinkHolder,
): Execution {
  const status = statusAt(row, new Date().toISOString());
  const slots = viewSlots(judged?.judgement.slots ?? [], viewer);
  const questions = judged && status === "pending" ? judged.judgement.questions : [];
  const isErased = !judged && row.erasedAt !== null;
  const idsOf = (state: Slot["state"]): string[] => slots.filter((slot) => slot.state === state).map(({ id }) => id);
  return {
    id: row.id,
    url: executionUrl(app, row.id),
    status,
    tool: row.tool,
    provider: row.provider,
    agent: row.agent,
    user: row.user,
    conversation: row.conversation,
    shadow: row.shadow === 1,
    judgement: row.judgement,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
    notBefore: row.notBefore,
    expiresAt: row.expiresAt,
    claimedAt: row.claimedAt,
    arguments: judged?.judgement.arguments ?? {},
    digest: judged?.judgement.digest ?? "",
    unknowns: idsOf("unknown"),
    unconfirmed: idsOf("unconfirmed"),
    slots,
    warnings: judged?.judgement.warnings ?? [],
    questions,
    concernsUser: concernsUser({ status, slots, questions }),
    feedback: judged ? feedbackFor(judged, { status, rejection, outcome }) : "",
    changes: judged ? changesIn(judged) : [],
    summary: judged ? summaryText(summarise(judged)) : "",
    rejection,
    outcome,
    erased: isErased || undefined,
    damaged: damaged || (!judged && !isErased) || undefined,
  };
}
