import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "../../app";
import { describeError, log } from "../../log";
import { channelsOf } from "../channels/channels";
import { attemptDelivery } from "./attempt-delivery";
import { leaseNext, settle } from "./lease";

const POLL_MILLISECONDS = 250;
const SENDERS_A_CHANNEL = 8;

/** One channel's work in this process. Each has senders of its own, so a slow receiver holds up no other. */
interface Lane {
  channelId: string;
  senders: Set<Promise<void>>;
  /** What is being sent about, so that one execution's notifications leave in order. */
  subjects: Set<string>;
}

function warn(error: unknown): void {
  log.warn({ error: describeError(error) }, "The outbox could not be read or written");
}

/** Says whether anything was due. The network is used between two transactions, never in one. */
async function sendNext(app: App, { channelId, subjects }: Lane, stopping: AbortSignal): Promise<boolean> {
  let subject = "";
  try {
    const { channel, leased } = await app.transaction(async (tx) => {
      const next = await leaseNext(tx, channelId, subjects);
      if (next) subjects.add((subject = next.row.subject));
      return { leased: next, channel: (await channelsOf(tx)).find(({ id }) => id === channelId) };
    });
    if (!leased || !channel) return false;
    const attempt = await attemptDelivery(app, channel, leased, stopping);
    await app.transaction((tx) => settle(tx, leased.row, attempt));
    return true;
  } finally {
    subjects.delete(subject);
  }
}

async function sendAllDue(app: App, lane: Lane, stopping: AbortSignal): Promise<void> {
  let more = true;
  while (more && !stopping.aborted) more = await sendNext(app, lane, stopping);
}

/** Only reads, so that an idle outbox never takes the write lock. */
async function addSenders(app: App, lanes: Map<string, Lane>, stopping: AbortSignal): Promise<void> {
  for (const { id: channelId } of await app.db.prisma.channel.findMany({ select: { id: true } })) {
    const lane = lanes.get(channelId) ?? { channelId, senders: new Set(), subjects: new Set() };
    lanes.set(channelId, lane);
    const due = await app.db.prisma.delivery.count({
      where: { channelId, dueAt: { lte: new Date().toISOString() }, subject: { notIn: [...lane.subjects] } },
      orderBy: { dueAt: "asc" },
      take: SENDERS_A_CHANNEL,
    });
    for (let wanted = Math.min(due, SENDERS_A_CHANNEL - lane.senders.size); wanted > 0; wanted -= 1) {
      const sender: Promise<void> = sendAllDue(app, lane, stopping)
        .catch(warn)
        .finally(() => lane.senders.delete(sender));
      lane.senders.add(sender);
    }
  }
}

/** Runs until `stopping` fires. */
export async function sendNotifications(app: App, stopping: AbortSignal): Promise<void> {
  // Every attempt that is under way listens to it.
  setMaxListeners(0, stopping);
  const lanes = new Map<string, Lane>();
  while (!stopping.aborted) {
    await addSenders(app, lanes, stopping).catch(warn);
    await sleep(POLL_MILLISECONDS, undefined, { signal: stopping }).catch(() => undefined);
  }
  await Promise.all([...lanes.values()].flatMap(({ senders }) => [...senders]));
}
