import type { Delivery } from "@/lib/contract/notification";
import type { DeliveryRow } from "../../db/rows";
import type { Transaction } from "../../db/write-queue";

/** An attempt is cut off well before its lease ends, so no two senders ever have one delivery. */
export const ATTEMPT_SECONDS = 10;
const LEASE_SECONDS = 15;

/** The waits between ten attempts: about a day in all, which is how long an execution usually stays open. */
const RETRY_SECONDS = [5, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600];
const LONGEST_RETRY_AFTER_SECONDS = 3600;

/** How an attempt ended. "waiting" asks for another one. */
export interface Attempt {
  state: Delivery["state"];
  result: string;
  retryAfterSeconds?: number;
}

export interface Leased {
  row: DeliveryRow;
  /** When the attempt must have ended, in milliseconds. */
  deadline: number;
}

function after(now: string, seconds: number): string {
  return new Date(Date.parse(now) + seconds * 1000).toISOString();
}

/** If its sender dies, a delivery simply comes due again. Those about the subjects in `busy` wait their turn. */
export async function leaseNext(tx: Transaction, channelId: string, busy: Iterable<string>): Promise<Leased | null> {
  const due = await tx.prisma.delivery.findFirst({
    where: { channelId, dueAt: { lte: tx.now }, subject: { notIn: [...busy] } },
    orderBy: { dueAt: "asc" },
  });
  if (!due) return null;
  const data = { attempts: due.attempts + 1, dueAt: after(tx.now, LEASE_SECONDS) };
  const row = await tx.prisma.delivery.update({ where: { id: due.id }, data });
  return { row, deadline: Date.parse(tx.now) + ATTEMPT_SECONDS * 1000 };
}

/** A test is tried once, so that whoever sent it sees how it went. */
function secondsToRetry({ event, attempts }: DeliveryRow, { state, retryAfterSeconds = 0 }: Attempt): number | null {
  const seconds = RETRY_SECONDS[attempts - 1];
  if (state !== "waiting" || event === "test" || seconds === undefined) return null;
  return Math.max(seconds, Math.min(retryAfterSeconds, LONGEST_RETRY_AFTER_SECONDS));
}

/** Does nothing if the lease has since passed to another sender. */
export async function settle(tx: Transaction, row: DeliveryRow, attempt: Attempt): Promise<void> {
  const seconds = secondsToRetry(row, attempt);
  const state = attempt.state === "waiting" && seconds === null ? "failed" : attempt.state;
  await tx.prisma.delivery.updateMany({
    where: { id: row.id, attempts: row.attempts },
    data: { state, result: attempt.result, dueAt: seconds === null ? null : after(tx.now, seconds) },
  });
}
