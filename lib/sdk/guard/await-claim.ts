import type { Claim, Execution } from "@/lib/contract/execution";
import type { UserLink } from "@/lib/contract/user-form";
import type { ParaafClient } from "../client/client";
import { hasCode, ParaafRequestError } from "../client/request-error";
import { sleep, unlessAborted } from "../client/timers";
import { plainMessages } from "../model/plain-messages";

export interface Patience {
  /** How long to wait for a person, or for the call's time to come. 0 returns at once. Default: 300. */
  waitSeconds?: number;
  /** Do not wait while there are questions that the user can answer in the conversation. */
  askUser?: boolean;
  /** Gets a link to the user's page, once in each wait in which they can answer or approve. Show it, or send it. */
  onUserLink?: (link: UserLink, execution: Execution) => unknown;
  /** Gives the conversation as it stands. It is asked just before the claim, so that a stop counts. */
  newestMessages?: () => readonly object[] | undefined | Promise<readonly object[] | undefined>;
  signal?: AbortSignal;
}

export const DEFAULT_WAIT_SECONDS = 300;
/** Whoever claimed it may have died, so its outcome is not waited for any longer than this. */
const OUTCOME_WAIT_MS = 30_000;
const POLL_MS = 250;

/** Returns as it stands when the time is up. While Paraaf is away, what was last heard still holds. */
async function nextJudgement(
  client: ParaafClient,
  known: Execution,
  ms: number,
  signal?: AbortSignal,
): Promise<Execution> {
  try {
    return await client.wait(known.id, { seconds: ms / 1000, after: known.judgement, signal });
  } catch (error) {
    if (error instanceof ParaafRequestError && error.transient) return known;
    throw error;
  }
}

type Waiting = Patience & { onError?: (error: unknown) => void };

/** Staff can still decide a call whose link did not reach the user, so a fault here does not end the wait. */
async function offerLink(
  client: ParaafClient,
  execution: Execution,
  { onUserLink, onError, signal }: Waiting,
): Promise<void> {
  const offering = client.userLink(execution.id, { signal }).then((link) => onUserLink?.(link, execution));
  await unlessAborted(
    offering.catch((error: unknown) => onError?.(error)),
    signal,
  );
}

/**
 * Waits within the bounds given, and claims the execution if it clears and is due. With no `claim` the tool must not
 * run, and `execution` says why. With one, the caller owes an outcome.
 */
export async function awaitClaim(
  client: ParaafClient,
  start: Execution,
  options: Waiting = {},
): Promise<{ execution: Execution; claim?: Claim }> {
  const { waitSeconds = DEFAULT_WAIT_SECONDS, askUser = false, newestMessages, signal } = options;
  let owesLink = options.onUserLink !== undefined;
  const deadline = performance.now() + waitSeconds * 1000;
  let outcomeDeadline = deadline;
  let refusals = 0;
  for (let execution = start; ;) {
    signal?.throwIfAborted();
    if (owesLink && execution.concernsUser) {
      owesLink = false;
      await offerLink(client, execution, options);
    }
    const now = performance.now();
    if (execution.status === "pending") {
      if (now + POLL_MS >= deadline || (askUser && execution.questions.length > 0)) return { execution };
      const next = await nextJudgement(client, execution, deadline - now, signal);
      if (next.status === "pending" && next.judgement === execution.judgement) return { execution: next };
      execution = next;
      continue;
    }
    if (execution.status === "running") {
      outcomeDeadline = Math.min(outcomeDeadline, now + OUTCOME_WAIT_MS);
      if (now >= outcomeDeadline) return { execution };
      await sleep(POLL_MS, signal);
    } else if (execution.status === "cleared") {
      const dueAt = execution.notBefore === null ? now : now + Date.parse(execution.notBefore) - Date.now();
      if (dueAt > Math.max(now, deadline)) return { execution };
      if (dueAt > now) await sleep(dueAt - now, signal);
      const newest = await newestMessages?.();
      try {
        // Not aborted halfway: a claim whose reply is dropped can never run.
        return { execution, claim: await client.claim(execution.id, { history: newest && plainMessages(newest) }) };
      } catch (error) {
        if (!hasCode(error, "not_cleared", "too_early", "already_claimed")) throw error;
        // The user has spoken against it, and is waiting for a reply.
        if (newest && error.code === "not_cleared") return { execution: await client.get(execution.id, { signal }) };
        // The server's clock decides what is due, so only that refusal is worth trying again and again.
        if (error.code !== "too_early" && ++refusals > 3) throw error;
        if (error.code === "too_early" && performance.now() >= deadline) return { execution };
        if (error.code === "too_early") await sleep(4 * POLL_MS, signal);
      }
    } else return { execution };
    execution = await client.get(execution.id, { signal });
  }
}
