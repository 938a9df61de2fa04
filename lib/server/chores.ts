import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "./app";
import { recordEscalations } from "./executions/record-escalations";
import { recordExpiries } from "./executions/record-expiries";
import { describeError, log } from "./log";
import { pruneDeliveries } from "./notifications/prune-deliveries";
import { queueReminders } from "./notifications/reminders";
import { sendNotifications } from "./notifications/sending/send-notifications";
import { assignAudiences } from "./teams/assign-audiences";

interface Chore {
  name: string;
  everyMilliseconds: number;
  run: (app: App, stopping: AbortSignal) => Promise<void>;
}

/** What a serving instance does unasked. Each is safe to run on several instances at once. */
const CHORES: Chore[] = [
  { name: "expiries", everyMilliseconds: 1000, run: recordExpiries },
  { name: "escalations", everyMilliseconds: 1000, run: recordEscalations },
  { name: "audiences", everyMilliseconds: 1000, run: assignAudiences },
  { name: "notifications", everyMilliseconds: 1000, run: sendNotifications },
  { name: "reminders", everyMilliseconds: 1000, run: queueReminders },
  { name: "old deliveries", everyMilliseconds: 3_600_000, run: pruneDeliveries },
];

async function repeat(app: App, { name, everyMilliseconds, run }: Chore, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await run(app, signal).catch((error: unknown) =>
      log.warn({ chore: name, error: describeError(error) }, "A chore failed"),
    );
    await sleep(everyMilliseconds, undefined, { signal }).catch(() => undefined);
  }
}

/** Gives the function that stops them. */
export function startChores(app: App): () => Promise<void> {
  const stopping = new AbortController();
  const running = CHORES.map((chore) => repeat(app, chore, stopping.signal));
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
