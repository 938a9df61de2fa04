import type { Actor } from "@/lib/contract/history";
import { ParaafError } from "@/lib/contract/errors";
import type { Delivery, TestDelivery } from "@/lib/contract/notification";
import type { App } from "../app";
import { invalidAt } from "../validate";
import { channelsOf } from "./channels/channels";
import { MAIL } from "./channels/mail-server";
import { addToOutbox, viewDelivery } from "./outbox";

function recipientOf(actor: Actor, { channel, to }: TestDelivery): string | null {
  if (channel !== MAIL) return null;
  if (to === undefined && actor.type !== "person")
    throw invalidAt("/to", "A key has no mailbox. Say who gets the test.");
  return to ?? actor.name;
}

/** A test takes the same way as any other notification. */
export function queueTest(app: App, actor: Actor, test: TestDelivery): Promise<Delivery> {
  return app.transaction(async (tx) => {
    const channels = (await channelsOf(tx)).filter(({ id }) => id === test.channel);
    const receivers = channels.map(({ id }) => ({ channelId: id, recipient: recipientOf(actor, test) }));
    const [row] = await addToOutbox(tx, "test", null, receivers);
    if (!row) throw new ParaafError("not_found", `There is no channel ${test.channel}.`);
    return viewDelivery(row);
  });
}
