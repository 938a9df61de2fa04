import { ParaafError } from "@/lib/contract/errors";
import type { Outcome, Rejection, Status } from "@/lib/contract/execution";
import type { Actor, EventType } from "@/lib/contract/history";
import type { Step } from "@/lib/core/case";
import type { ExecutionWithRecords } from "../db/hot-path";
import type { ExecutionRow } from "../db/rows";

/** A judgement, with all that it read or the names of that. */
export interface RecordedJudgement extends Step {
  /** The name of its messages, which holds their hash. */
  messages: string | null;
  toolVersion: number | null;
  rulesVersion: number;
  engine: string;
  now: string;
}

/** Something that happened to an execution. */
export interface EventToRecord {
  type: EventType;
  actor: Actor;
  comment?: string;
  judged?: RecordedJudgement;
  rejection?: Rejection;
  outcome?: Outcome;
  /** A decision that followed straight on another by the same person. */
  backToBack?: true;
}

/** The content of an execution's ledger record: what happened, and the row as it stood afterwards. */
export interface ExecutionRecord extends EventToRecord {
  row: ExecutionRow;
}

export interface JudgementRecord extends ExecutionRecord {
  judged: RecordedJudgement;
}

export function isJudgement(record: ExecutionRecord | null): record is JudgementRecord {
  return record?.judged !== undefined;
}

export interface StoredExecution {
  row: ExecutionRow;
  /** The newest judgement; null once it is erased, or if it is damaged. */
  judged: RecordedJudgement | null;
  rejection?: Rejection;
  outcome?: Outcome;
  /** Set where it was checked against the ledger. */
  damaged?: boolean;
}

export interface WholeExecution extends StoredExecution {
  judged: RecordedJudgement;
}

function damagedRecord(): ParaafError {
  return new ParaafError("conflict", "A record that this needs is damaged. Run `paraaf audit verify`.");
}

export function parseRecord(content: string | null | undefined): ExecutionRecord | null {
  try {
    return content ? (JSON.parse(content) as ExecutionRecord) : null;
  } catch {
    throw damagedRecord();
  }
}

export function parseStored({ judged, last, ...row }: ExecutionWithRecords): StoredExecution {
  const ending = parseRecord(last);
  return { row, judged: parseRecord(judged)?.judged ?? null, rejection: ending?.rejection, outcome: ending?.outcome };
}

export function requireWhole(stored: StoredExecution): WholeExecution {
  if (!stored.judged && stored.row.erasedAt === null) throw damagedRecord();
  if (!stored.judged) throw new ParaafError("erased", `The content of ${stored.row.id} was erased.`);
  return { ...stored, judged: stored.judged };
}

export const OPEN_STATUSES: Status[] = ["pending", "cleared"];

const LAST_INSTANT = Date.parse("9999-12-31T23:59:59.999Z");

/** In one fixed form, so that instants compare as text. */
export function instant(milliseconds: number): string {
  return new Date(Math.min(milliseconds, LAST_INSTANT)).toISOString();
}

/** Expiry is true at the instant, whether or not it has been recorded yet. */
export function statusAt(row: Pick<ExecutionRow, "status" | "expiresAt">, now: string): Status {
  return row.expiresAt !== null && row.expiresAt <= now ? "expired" : (row.status as Status);
}

/** Whether it can still be judged, rejected or cancelled. */
export function isOpenAt(row: ExecutionRow, now: string): boolean {
  return !row.shadow && OPEN_STATUSES.includes(statusAt(row, now));
}

export function notPending(row: ExecutionRow, now: string, verb: string): ParaafError {
  const standing = row.shadow ? "a shadow execution" : statusAt(row, now);
  return new ParaafError("not_pending", `${row.id} is ${standing}, so it cannot be ${verb}.`);
}
