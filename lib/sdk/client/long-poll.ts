import type { Execution } from "@/lib/contract/execution";
import { LIMITS } from "@/lib/contract/limits";
import { REPLIES } from "./replies";
import { ParaafRequestError } from "./request-error";
import { backoffMs, sleep } from "./timers";
import type { Transport } from "./transport";

export interface WaitOptions {
  /** When to give up and return it as it stands. Default: never. */
  seconds?: number;
  /** Also return on a judgement newer than this. */
  after?: number;
  signal?: AbortSignal;
}

/** Under the idle limit of common proxies. */
const POLL_SECONDS = Math.min(30, LIMITS.waitSeconds);
const GRACE_MS = 5_000;
const SHORTEST_ROUND_MS = 250;

export function executionPath(id: string, action = ""): string {
  // A dot segment would be resolved away, whatever its encoding.
  if (/^\.*$/.test(id)) throw new ParaafRequestError("not_found", "That is not an execution's id.");
  return `/executions/${encodeURIComponent(id)}${action}`;
}

/** Polls through restarts and outages. It throws for one only if the time runs out before any reply. */
export async function longPoll(transport: Transport, id: string, options: WaitOptions): Promise<Execution> {
  const { seconds = Infinity, after, signal } = options;
  const deadline = performance.now() + seconds * 1000;
  let latest: Execution | undefined;
  for (let failures = 0; ;) {
    const startedAt = performance.now();
    const wait = Math.min(POLL_SECONDS, Math.max(deadline - startedAt, 0) / 1000);
    const path = executionPath(id, `?wait=${wait}${after === undefined ? "" : `&after=${after}`}`);
    let pauseMs: number;
    try {
      const onceWithinMs = wait * 1000 + GRACE_MS;
      latest = await transport.send<Execution>({ method: "GET", path, reply: REPLIES.execution, signal, onceWithinMs });
      if (latest.status !== "pending" || latest.judgement > (after ?? Infinity)) return latest;
      failures = 0;
      // A server that is shutting down answers at once.
      pauseMs = SHORTEST_ROUND_MS - (performance.now() - startedAt);
    } catch (error) {
      if (!(error instanceof ParaafRequestError) || !error.transient) throw error;
      pauseMs = Math.max(error.retryAfterMs ?? 0, backoffMs(failures++));
      if (!latest && performance.now() + pauseMs >= deadline) throw error;
    }
    if (latest && performance.now() + Math.max(pauseMs, 0) >= deadline) return latest;
    await sleep(Math.max(pauseMs, 0), signal);
  }
}
