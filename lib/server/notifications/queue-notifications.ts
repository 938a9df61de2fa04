import { webhookEventSchema, type DeliveryEvent, type Summary } from "@/lib/contract/notification";
import type { ChannelRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import type { WholeExecution } from "../executions/stored";
import { channelsOf, hearsOf } from "./channels/channels";
import { MAIL } from "./channels/mail-server";
import { concernedBy } from "./concerned";
import { mailReceivers } from "./mail-receivers";
import { addToOutbox, summaryOf } from "./outbox";
import { planReminder } from "./reminders";

/** An answer, a rule or the clock can bring a group in while the execution stays pending. It has not heard of the call yet. */
interface News {
  summary: Summary;
  /** Its status has changed, so it is news to all. */
  isNew: boolean;
  isEscalated: boolean;
  /** The groups that it concerned before. */
  told: string[];
  /** The groups whose approval is wanted and was not; with none such, the teams that it has come to. */
  newcomers: string[];
}

function newsOf(before: WholeExecution | null, after: WholeExecution): News {
  const isNew = after.row.status !== before?.row.status;
  const [was, is] = [before && !isNew ? concernedBy(before) : null, concernedBy(after)];
  const added = (kind: keyof typeof is): string[] => is[kind].filter((group) => !was?.[kind].includes(group));
  // With no team before, every operator could hear of it already.
  const newTeams = was?.teams.length === 0 ? [] : added("teams");
  return {
    summary: summaryOf(after.row, after.judged.judgement),
    isNew,
    isEscalated: !isNew && added("escalated").length > 0,
    told: was?.all ?? [],
    newcomers: added("awaited").length > 0 ? added("awaited") : newTeams,
  };
}

function webhookEventFor(channel: ChannelRow, { summary, isNew, isEscalated, told }: News): DeliveryEvent | null {
  const event = webhookEventSchema.options.find((each) => each === `execution.${summary.status}`);
  if (!event || !(JSON.parse(channel.events) as string[]).includes(event)) return null;
  if (isEscalated) return "execution.escalated";
  return isNew || (summary.status === "pending" && !hearsOf(channel, summary.agent, told)) ? event : null;
}

async function queueMail(tx: Transaction, after: WholeExecution, news: News): Promise<void> {
  const { summary, isNew, isEscalated, newcomers } = news;
  if (!isNew && newcomers.length === 0) return;
  const event = isEscalated ? "execution.escalated" : "execution.pending";
  await addToOutbox(tx, event, summary, await mailReceivers(tx, after, newcomers));
}

/** In the transaction of the change, so that there is no change without its notifications, and none the other way. */
export async function queueNotifications(
  tx: Transaction,
  before: WholeExecution | null,
  after: WholeExecution,
): Promise<void> {
  const { row } = after;
  const channels = await channelsOf(tx);
  if (row.shadow || channels.length === 0) return;
  const news = newsOf(before, after);
  const { all } = concernedBy(after);
  for (const channel of channels.filter((each) => hearsOf(each, row.agent, all))) {
    const event = webhookEventFor(channel, news);
    if (event) await addToOutbox(tx, event, news.summary, [{ channelId: channel.id, recipient: null }]);
    if (channel.id === MAIL && row.waitingFor !== null) await queueMail(tx, after, news);
  }
  if (row.waitingFor !== null && channels.some(({ id }) => id === MAIL))
    await planReminder(tx, before?.row ?? null, row);
}
