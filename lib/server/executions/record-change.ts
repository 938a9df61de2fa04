import { ParaafError } from "@/lib/contract/errors";
import type { Judgement } from "@/lib/core/case";
import { insertRow, insertTags, updateExecution } from "../db/hot-path";
import type { ExecutionRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { appendEntry, nextSeq } from "../ledger/append-entry";
import { queueNotifications } from "../notifications/queue-notifications";
import { waitingFor } from "../queue/waiting-for";
import { countChange, isBackToBack } from "../reports/count-change";
import { storeAudience } from "../teams/audience";
import { planEscalation } from "./plan-escalation";
import { storeApprovals } from "./store-approvals";
import {
  instant,
  type ExecutionRecord,
  type EventToRecord,
  type RecordedJudgement,
  type WholeExecution,
} from "./stored";
import { tagsOf } from "./tags";

export type Identity = Pick<
  ExecutionRow,
  "id" | "agent" | "tool" | "provider" | "user" | "conversation" | "shadow" | "idempotencyKey" | "requestHash"
>;

/** What a plan asks to have recorded. */
export type Change =
  | { identity: Identity; event: EventToRecord & { judged: RecordedJudgement } }
  | { before: WholeExecution; event: EventToRecord; columns: Partial<ExecutionRow> };

/** When a change is made, and its place in the ledger. */
interface Moment {
  now: string;
  seq: number;
}

function momentOf(tx: Transaction): Moment {
  return { now: tx.now, seq: nextSeq(tx) };
}

function withJudgement({ now, seq }: Moment, row: ExecutionRow, judgement: Judgement): ExecutionRow {
  const { verdict, lifetimeMs } = judgement;
  const openedAt = verdict === row.status ? row.openedAt : now;
  const due = judgement.notBefore === null ? null : Date.parse(judgement.notBefore);
  const waitsFrom = Math.max(Date.parse(openedAt), verdict === "cleared" ? (due ?? 0) : 0);
  return {
    ...row,
    status: verdict,
    judgement: row.judgement + 1,
    judgementSeq: seq,
    waitingFor: verdict === "pending" && !row.shadow ? waitingFor(judgement, row.user, now) : null,
    openedAt,
    notBefore: due === null ? null : instant(due),
    expiresAt: verdict === "blocked" || row.shadow ? null : instant(waitsFrom + lifetimeMs),
  };
}

/** The ledger entry, and all that follows from it, in the transaction that changed the row. */
async function record(
  tx: Transaction,
  before: WholeExecution | null,
  given: ExecutionRecord,
  judged: RecordedJudgement,
): Promise<WholeExecution> {
  const change: ExecutionRecord = isBackToBack(given, tx.now) ? { ...given, backToBack: true } : given;
  const { row, rejection, outcome } = change;
  await appendEntry(tx, { kind: `execution.${change.type}`, subject: row.id, record: change });
  await insertTags(tx.sql, row.seq, tagsOf(change, judged));
  await storeApprovals(tx, row.id, before?.judged.facts.approvals ?? [], judged.facts.approvals);
  if (change.judged) await storeAudience(tx, row.seq, judged.judgement, before === null);
  await planEscalation(tx, row, judged.judgement);
  await queueNotifications(tx, before, { row, judged });
  await countChange(tx, before, { row, judged }, change);
  if (before) tx.changed.add(row.id);
  return { row, judged, rejection, outcome };
}

export function firstRow(moment: Moment, identity: Identity, { judgement }: RecordedJudgement): ExecutionRow {
  const { now, seq } = moment;
  const unjudged: ExecutionRow = {
    seq,
    ...identity,
    status: "pending",
    judgement: 0,
    judgementSeq: seq,
    lastSeq: seq,
    waitingFor: null,
    createdAt: now,
    updatedAt: now,
    openedAt: now,
    notBefore: null,
    expiresAt: null,
    claimedAt: null,
    claimKeyHash: null,
    erasedAt: null,
  };
  return withJudgement(moment, unjudged, judgement);
}

export function changedRow(moment: Moment, row: ExecutionRow, { type, judged }: EventToRecord): ExecutionRow {
  const { now, seq } = moment;
  const changed = { ...row, lastSeq: seq, updatedAt: now, claimedAt: type === "claimed" ? now : row.claimedAt };
  return judged ? withJudgement(moment, changed, judged.judgement) : changed;
}

export async function recordSubmission(
  tx: Transaction,
  identity: Identity,
  event: EventToRecord & { judged: RecordedJudgement },
): Promise<WholeExecution> {
  const row = firstRow(momentOf(tx), identity, event.judged);
  await insertRow(tx.sql, "Execution", row);
  return record(tx, null, { ...event, row }, event.judged);
}

/** Every later change of an execution goes through here. */
export async function recordChange(
  tx: Transaction,
  before: WholeExecution,
  event: EventToRecord,
  changes: Partial<ExecutionRow> = {},
): Promise<WholeExecution> {
  const row = changedRow(momentOf(tx), { ...before.row, ...changes }, event);
  if (!(await updateExecution(tx.sql, before.row, row))) {
    throw new ParaafError("conflict", `${row.id} changed meanwhile. Try again.`);
  }
  return record(tx, before, { ...event, row }, event.judged ?? before.judged);
}

/** The columns of an execution that is no longer open, for a reason other than expiry. */
export const CLOSED = { waitingFor: null, expiresAt: null } as const;
