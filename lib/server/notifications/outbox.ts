import type { Status } from "@/lib/contract/execution";
import type { Delivery, DeliveryEvent, Summary } from "@/lib/contract/notification";
import type { Slot } from "@/lib/contract/slot";
import type { Judgement } from "@/lib/core/case";
import type { DeliveryRow, ExecutionRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { newId } from "../hashing";

export interface Receiver {
  channelId: string;
  /** For mail. */
  recipient: string | null;
}

export function summaryOf(row: ExecutionRow, { slots }: Judgement): Summary {
  const { id, tool, provider, agent, judgement, notBefore, expiresAt } = row;
  const count = (state: Slot["state"]): number => slots.filter((slot) => slot.state === state).length;
  const counts = { unknown: count("unknown"), unconfirmed: count("unconfirmed"), unmet: count("unmet") };
  return { id, status: row.status as Status, tool, provider, agent, judgement, counts, notBefore, expiresAt };
}

export function viewDelivery({ channelId, subject, summary, event, state, ...rest }: DeliveryRow): Delivery {
  return {
    ...rest,
    channel: channelId,
    event: event as DeliveryEvent,
    state: state as Delivery["state"],
    execution: summary === null ? null : (JSON.parse(summary) as Summary),
  };
}

/** Each receiver has a row of its own, so that a retry for one never reaches another twice. A test has no summary. */
export async function addToOutbox(
  tx: Transaction,
  event: DeliveryEvent,
  summary: Summary | null,
  receivers: Receiver[],
): Promise<DeliveryRow[]> {
  const rows = receivers.map((receiver) => ({
    id: newId("msg"),
    ...receiver,
    event,
    subject: summary?.id ?? receiver.channelId,
    summary: summary && JSON.stringify(summary),
    state: "waiting",
    attempts: 0,
    result: null,
    createdAt: tx.now,
    dueAt: tx.now,
  }));
  if (rows.length > 0) await tx.prisma.delivery.createMany({ data: rows });
  return rows;
}
