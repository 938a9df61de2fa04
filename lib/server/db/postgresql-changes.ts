import pg from "pg";
import { describeError, log } from "../log";
import type { Listener, Store } from "./connection";

const CHANNEL = "paraaf_changes";
/** A notification holds less than 8,000 bytes. */
const IDS_A_NOTIFICATION = 200;
const RECONNECT_MILLISECONDS = 1000;

/** PostgreSQL delivers it when the transaction commits, and not at all if it does not. */
export async function announce({ sql }: Store, ids: readonly string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += IDS_A_NOTIFICATION) {
    await sql.send("SELECT pg_notify(?, ?)", [CHANNEL, ids.slice(start, start + IDS_A_NOTIFICATION).join(" ")]);
  }
}

/** Keeps one connection listening, through restarts of the database. Gives the function that stops it. */
export async function listen(address: pg.ClientConfig, listener: Listener): Promise<() => Promise<void>> {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(): Promise<void> {
    const attempt = new pg.Client(address);
    client = attempt;
    const lost = (error: unknown): void => {
      if (stopped || client !== attempt) return;
      log.warn({ error: describeError(error) }, "Not listening for other instances' changes; trying again");
      client = undefined;
      void attempt.end().catch(() => undefined);
      retry = setTimeout(connect, RECONNECT_MILLISECONDS);
    };
    attempt.on("error", lost).on("notification", ({ payload }) => listener.changed(payload?.split(" ") ?? []));
    try {
      await attempt.connect();
      await attempt.query(`LISTEN ${CHANNEL}`);
      listener.mayHaveMissed();
    } catch (error) {
      lost(error);
    }
  }

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client?.end();
  };
}
