// Gather, judge, commit. A plan gathers and judges with no lock held. Its commit takes the lock, checks that all it
// read is as it was, and only then writes. Otherwise it starts again.
import { setTimeout as sleep } from "node:timers/promises";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { conflicts } from "../operations/metrics";
import { callerKey } from "../turns";
import type { Plan, Planned } from "./plan";
import { isLarge, runIfSmall } from "./small-plans";
import { readsAlike, stillHolds } from "./still-holds";
import type { Trace } from "./view";

const ATTEMPTS = { small: 2, large: 8 };
const BACK_OFF_MILLISECONDS = 20;

export interface Errand<Input, Result> {
  plan: Plan<Input, Result>;
  input: Input;
  /** Whose turn it takes on the workers. */
  caller: Actor;
  /** Nothing is committed once it has fired. */
  gone?: AbortSignal;
}

/** What follows from a plan's result: a write under the lock, or nothing more. */
export type Sequel<Final> = { write: (tx: Transaction) => Promise<Final> } | { final: Final };

interface Order<Input, Result, Final> extends Errand<Input, Result> {
  sequel: (result: Result, trace: Trace) => Sequel<Final>;
}

/** Null if something that the plan read has changed since. */
async function commit<Input, Result, Final>(
  app: App,
  order: Order<Input, Result, Final>,
  planned: Planned<Result>,
): Promise<{ final: Final } | null> {
  const { trace } = planned;
  if ("refusal" in planned) {
    // Another's commit between two of its reads can look like a fault.
    if (await readsAlike(app.db, trace)) throw new ParaafError(...planned.refusal);
    return null;
  }
  const sequel = order.sequel(planned.result, trace);
  if ("final" in sequel) return sequel;
  return app.transaction(
    async (tx) => ((await stillHolds(tx, trace)) ? { final: await sequel.write(tx) } : null),
    order.gone,
  );
}

/**
 * Null if the plan turns out to be large. Many calls can contend for one allowance. So that each gets through, a small
 * plan is at last made under the lock.
 */
async function carryOutSmall<Input, Result, Final>(
  app: App,
  order: Order<Input, Result, Final>,
): Promise<{ final: Final } | null> {
  const { plan, input, gone } = order;
  const committed = { sql: app.db.sql, signer: app.signer };
  for (let attempt = 0; attempt < ATTEMPTS.small; attempt++) {
    const planned = await app.workers.runSmall(plan, input, () => runIfSmall(committed, plan, input));
    if (!planned) return null;
    const done = await commit(app, order, planned);
    if (done) return done;
    conflicts.inc();
  }
  return app.transaction(async (tx) => {
    const planned = await runIfSmall(tx, plan, input);
    if (!planned) return null;
    if ("refusal" in planned) throw new ParaafError(...planned.refusal);
    const sequel = order.sequel(planned.result, planned.trace);
    return "final" in sequel ? sequel : { final: await sequel.write(tx) };
  }, gone);
}

/** A large plan is never made under the lock, where it would hold everyone up. */
async function carryOutLarge<Input, Result, Final>(app: App, order: Order<Input, Result, Final>): Promise<Final> {
  const { plan, input, caller, gone } = order;
  for (let attempt = 0; attempt < ATTEMPTS.large; attempt++) {
    const done = await app.workers.turns.take(callerKey(caller), async () => {
      gone?.throwIfAborted();
      const planned = await app.workers.runLarge(plan, input);
      return planned && commit(app, order, planned);
    });
    if (done) return done.final;
    conflicts.inc();
    await sleep(Math.random() * attempt * BACK_OFF_MILLISECONDS);
  }
  const detail = "What this call is judged on kept changing meanwhile, so nothing was stored. Try again shortly.";
  throw new ParaafError("busy", detail, { retryAfterSeconds: 1 });
}

export async function carryOut<Input, Result, Final>(app: App, order: Order<Input, Result, Final>): Promise<Final> {
  const done = isLarge(order.input) ? null : await carryOutSmall(app, order);
  return done ? done.final : carryOutLarge(app, order);
}

/** Gives what a plan comes to, and writes nothing. */
export function consult<Input, Result>(app: App, errand: Errand<Input, Result>): Promise<Result> {
  return carryOut(app, { ...errand, sequel: (final) => ({ final }) });
}
