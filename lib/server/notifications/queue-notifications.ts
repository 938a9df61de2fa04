import { webhookEventSchema, type Summary } from "@/lib/contract/notification";
import type { Judgement } from "@/lib/core/case";
import type { ChannelRow, ExecutionRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { channelsOf } from "./channels/channels";
import { MAIL } from "./channels/mail-server";
import { groupsAwaited, mailReceivers } from "./mail-receivers";
import { addToOutbox, summaryOf } from "./outbox";
import { planReminder } from "./reminders";

async function queueWebhooks(tx: Transaction, channels: ChannelRow[], summary: Summary): Promise<void> {
  const event = webhookEventSchema.options.find((each) => each === `execution.${summary.status}`);
  if (!event) return;
  const subscribed = channels.filter(({ events }) => (JSON.parse(events) as string[]).includes(event));
  await addToOutbox(
    tx,
    event,
    summary,
    subscribed.map(({ id }) => ({ channelId: id, recipient: null })),
  );
}

/** An answer can bring a rule into play while the execution stays pending. Its group has not heard of the call yet. */
async function queueMail(
  tx: Transaction,
  before: ExecutionRow | null,
  row: ExecutionRow,
  summary: Summary,
): Promise<void> {
  if (row.waitingFor === null) return;
  const told = groupsAwaited(before?.waitingFor ?? null);
  const groups = groupsAwaited(row.waitingFor).filter((group) => !told.includes(group));
  if (before?.status !== "pending" || groups.length > 0) {
    await addToOutbox(tx, "execution.pending", summary, await mailReceivers(tx, row.waitingFor, groups));
  }
  await planReminder(tx, before, row);
}

/** In the transaction of the change, so that there is no change without its notifications, and none the other way. */
export async function queueNotifications(
  tx: Transaction,
  before: ExecutionRow | null,
  row: ExecutionRow,
  judgement: Judgement,
): Promise<void> {
  const channels = await channelsOf(tx);
  if (row.shadow || channels.length === 0) return;
  const summary = summaryOf(row, judgement);
  if (row.status !== before?.status) await queueWebhooks(tx, channels, summary);
  if (channels.some(({ id }) => id === MAIL)) await queueMail(tx, before, row, summary);
}
