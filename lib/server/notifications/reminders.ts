import type { App } from "../app";
import { findExecution } from "../db/hot-path";
import type { ExecutionRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { parseStored, statusAt } from "../executions/stored";
import { channelsOf, hearsOf } from "./channels/channels";
import { MAIL } from "./channels/mail-server";
import { concernedBy } from "./concerned";
import { mailReceivers } from "./mail-receivers";
import { addToOutbox, summaryOf } from "./outbox";

/** With the usual 24 hours, that leaves six. */
const SHARE_OF_LIFETIME = 0.75;
const AT_A_TIME = 200;

/** One for each time that an execution becomes pending. Until it is sent, it moves with the expiry. */
export async function planReminder(tx: Transaction, before: ExecutionRow | null, row: ExecutionRow): Promise<void> {
  if (row.expiresAt === null) return;
  const opened = Date.parse(row.openedAt);
  const dueAt = new Date(opened + (Date.parse(row.expiresAt) - opened) * SHARE_OF_LIFETIME).toISOString();
  const where = { executionId: row.id };
  if (before?.status !== "pending") {
    await tx.prisma.reminder.upsert({ where, create: { ...where, dueAt }, update: { dueAt } });
  } else if (before.expiresAt !== row.expiresAt) {
    await tx.prisma.reminder.updateMany({ where, data: { dueAt } });
  }
}

async function remind(tx: Transaction, executionId: string): Promise<void> {
  const { count } = await tx.prisma.reminder.deleteMany({ where: { executionId, dueAt: { lte: tx.now } } });
  const found = count === 1 && (await findExecution(tx.sql, executionId));
  if (!found || statusAt(found, tx.now) !== "pending") return;
  const { row, judged } = parseStored(found);
  if (!judged || row.waitingFor === null) return;
  const { all, awaited } = concernedBy({ row, judged });
  if (!(await channelsOf(tx)).some((channel) => channel.id === MAIL && hearsOf(channel, row.agent, all))) return;
  const receivers = await mailReceivers(tx, { row, judged }, awaited);
  await addToOutbox(tx, "execution.reminder", summaryOf(row, judged.judgement), receivers);
}

/** A reminder goes to those who are concerned by then, so not to someone who has already approved. */
export async function queueReminders(app: App): Promise<void> {
  const where = { dueAt: { lte: new Date().toISOString() } };
  const due = await app.db.prisma.reminder.findMany({ where, take: AT_A_TIME });
  await Promise.all(due.map(({ executionId }) => app.transaction((tx) => remind(tx, executionId))));
}
