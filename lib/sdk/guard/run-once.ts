import type { Claim, Execution } from "@/lib/contract/execution";
import type { Json } from "@/lib/contract/json";
import type { ParaafClient } from "../client/client";
import { messageOf, ParaafRequestError } from "../client/request-error";
import { awaitClaim, type Patience } from "./await-claim";
import type { CallResult, Execute } from "./call-result";
import { explainExecution, explainFailure, goOnPlainly, returned, threw } from "./tell-model";

/** How a result is recorded. A replay gets `result` back, as JSON. */
export interface Recorded {
  status: "succeeded" | "failed";
  result?: unknown;
}

export interface RunOptions<Result> extends Patience {
  /** For tools that return their errors, or whose results are not JSON. Default: succeeded, with the result. */
  outcomeOf?: (result: Result) => Recorded;
  /** Tells the model how to take a held call up again. */
  goOn?: string;
  /** Hears of faults that do not change the result, such as an outcome that could not be reported. */
  onError?: (error: unknown) => void;
}

/** For a tool that was cut off. A failure would free its share of a limit, so its execution stays `running`. */
export class OutcomeUnknown extends Error {}

/** The tool has run and returned, so a fault in the host's `outcomeOf` must not hide that. */
export function recorded<Result>(result: Result, { outcomeOf, onError }: RunOptions<Result>): Recorded {
  const asReturned: Recorded = { status: "succeeded", result };
  try {
    return outcomeOf?.(result) ?? asReturned;
  } catch (error) {
    onError?.(error);
    return asReturned;
  }
}

/** The status matters more than the result: one that cannot be stored is left out. */
export async function report(client: ParaafClient, id: string, { status, result }: Recorded): Promise<Execution> {
  try {
    return await client.reportOutcome(id, { status, result: result as Json });
  } catch (error) {
    if (error instanceof ParaafRequestError && error.status === 409) throw error;
    return client.reportOutcome(id, { status });
  }
}

async function runClaimed<Result>(
  client: ParaafClient,
  { execution, claim }: { execution: Execution; claim: Claim },
  execute: Execute<Result>,
  options: RunOptions<Result>,
): Promise<CallResult<Result>> {
  const { signal, onError } = options;
  // The tool has run, so a lost report must not hide its result. The execution stays `running`, and people see that.
  const close = (outcome: Recorded): Promise<Execution> =>
    report(client, execution.id, outcome).catch((error: unknown) => {
      onError?.(error);
      return { ...execution, status: "running" };
    });
  if (signal?.aborted) {
    return explainFailure(signal.reason, await close({ status: "failed", result: "Stopped before it ran." }), signal);
  }
  let result: Result;
  try {
    result = await execute(claim.arguments, { execution: execution.id, receipt: claim.receipt, signal });
  } catch (error) {
    if (error instanceof OutcomeUnknown) return threw(error, { ...execution, status: "running" });
    return threw(error, await close({ status: "failed", result: messageOf(error) }));
  }
  const outcome = recorded(result, options);
  return returned(result, outcome.status, await close(outcome));
}

/**
 * Takes an execution in any state as far as it can go: wait, claim, run with the claimed arguments, report.
 * However many processes do this, the tool runs at most once; later ones get the stored outcome. It does not throw.
 */
export async function runOnce<Result>(
  client: ParaafClient,
  start: Execution,
  execute: Execute<Result>,
  options: RunOptions<Result> = {},
): Promise<CallResult<Result>> {
  let settled: Awaited<ReturnType<typeof awaitClaim>>;
  try {
    settled = await awaitClaim(client, start, options);
  } catch (error) {
    return explainFailure(error, start, options.signal);
  }
  const { execution, claim } = settled;
  if (claim) return runClaimed(client, { execution, claim }, execute, options);
  return explainExecution(execution, options.goOn ?? goOnPlainly(execution));
}
