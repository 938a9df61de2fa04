import type { App } from "../../app";
import type { ChannelRow, DeliveryRow } from "../../db/rows";
import { statusAt } from "../../executions/stored";
import { executionUrl } from "../../executions/view-execution";
import { viewPerson } from "../../people/view-person";
import { hiddenAmong } from "../../teams/visibility";
import { decryptSettings } from "../channels/encryption";
import { viewDelivery } from "../outbox";
import { ATTEMPT_SECONDS, type Attempt, type Leased } from "./lease";
import { sendMail } from "./send-mail";
import { sendSlack, sendStandard } from "./send-webhook";
import { plain, type Notice } from "./wording";

const RESULT_CHARACTERS = 300;

/** The link is made here, since the process that wrote the outbox may have been a command that does not know it. */
function noticeOf(app: App, row: DeliveryRow): Notice {
  const { id, event, createdAt, execution } = viewDelivery(row);
  return { id, event, at: createdAt, execution: execution && { ...execution, url: executionUrl(app, execution.id) } };
}

async function isPending(app: App, id: string): Promise<boolean> {
  const row = await app.db.prisma.execution.findUnique({ where: { id } });
  return row !== null && statusAt(row, new Date().toISOString()) === "pending";
}

/** A person can be disabled, or leave the team, while their mail waits. */
async function mayHear({ db }: App, email: string, id: string): Promise<boolean> {
  const row = await db.prisma.user.findFirst({ where: { email, disabled: false } });
  return row !== null && (await hiddenAmong(db, viewPerson(row), [id])).size === 0;
}

async function send(app: App, channel: ChannelRow, row: DeliveryRow, signal: AbortSignal): Promise<Attempt> {
  const notice = noticeOf(app, row);
  if (channel.type === "standard") return sendStandard(decryptSettings(app.signer, channel), notice, signal);
  if (channel.type === "slack") return sendSlack(decryptSettings(app.signer, channel), notice, signal);
  if (notice.execution && !(await isPending(app, notice.execution.id))) {
    return { state: "dropped", result: "The execution is no longer pending" };
  }
  if (notice.execution && !(await mayHear(app, row.recipient ?? "", notice.execution.id))) {
    return { state: "dropped", result: "The person is disabled, or no longer sees the execution" };
  }
  return sendMail(decryptSettings(app.signer, channel), row.recipient ?? "", notice, signal);
}

function causeOf(error: unknown): string {
  // A name with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Never throws, and never outlasts the deadline: a failure is a result. */
export async function attemptDelivery(
  app: App,
  channel: ChannelRow,
  { row, deadline }: Leased,
  stopping: AbortSignal,
): Promise<Attempt> {
  const cutOff = new AbortController();
  const timer = setTimeout(() => cutOff.abort(`No reply within ${ATTEMPT_SECONDS} seconds`), deadline - Date.now());
  const stop = (): void => cutOff.abort("The server was stopping");
  stopping.addEventListener("abort", stop);
  const attempt = await send(app, channel, row, cutOff.signal).catch((error: unknown): Attempt => ({
    state: "waiting",
    result: causeOf(cutOff.signal.reason ?? error),
  }));
  clearTimeout(timer);
  stopping.removeEventListener("abort", stop);
  return { ...attempt, result: plain(attempt.result.slice(0, RESULT_CHARACTERS)).trim() };
}
