import type { Caller } from "@/lib/contract/access";
import type { Execution } from "@/lib/contract/execution";
import { LIMITS } from "@/lib/contract/limits";
import type { App } from "../app";
import { checking } from "../ledger/is-authentic";
import { pollRechecks } from "../operations/metrics";
import { loadToShow } from "./load-checked";
import { loadExecution } from "./load-execution";
import { statusAt } from "./stored";
import { viewExecution } from "./view-execution";

/** The safety net for a change whose wake-up never came, such as one made by another process. */
const RECHECK_MILLISECONDS = 10_000;

export interface Wait {
  wait?: number;
  after?: number;
  /** Fires when the client has gone. */
  signal: () => AbortSignal;
}

export async function awaitExecution(
  app: App,
  caller: Caller,
  id: string,
  { wait, after = Infinity, signal }: Wait,
): Promise<Execution> {
  if (!wait) {
    // An agent reads often, and its claim is checked against the ledger anyway.
    const load = caller.role === "agent" ? loadExecution : loadToShow;
    return viewExecution(app, await load(checking(app), caller, id), caller);
  }

  const deadline = performance.now() + Math.min(wait, LIMITS.waitSeconds) * 1000;
  const gone = signal();
  let wake = (): void => undefined;
  // Listening starts before the first read, so that a change between the two is not missed.
  const unsubscribe = app.changes.subscribe(id, () => wake());
  gone.addEventListener("abort", () => wake());
  try {
    for (let unwoken: number | null = null; ;) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const stored = await loadExecution(app.db, caller, id);
      const { row } = stored;
      if (unwoken !== null && row.lastSeq !== unwoken && row.status !== "expired") pollRechecks.inc();
      const decided = row.shadow || statusAt(row, new Date().toISOString()) !== "pending" || row.judgement > after;
      if (decided || performance.now() >= deadline || gone.aborted || app.changes.isClosed())
        return viewExecution(app, stored, caller);

      const untilExpiry = (Date.parse(row.expiresAt ?? "") || Infinity) - Date.now();
      const pause = Math.min(deadline - performance.now(), untilExpiry, RECHECK_MILLISECONDS);
      unwoken = null;
      const timer = setTimeout(() => {
        unwoken = row.lastSeq;
        wake();
      }, pause);
      await woken;
      clearTimeout(timer);
    }
  } finally {
    unsubscribe();
  }
}
