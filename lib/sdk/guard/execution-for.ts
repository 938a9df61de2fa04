import type { Execution } from "@/lib/contract/execution";
import { ANNEX_FIELD } from "../model/annex";
import { messageWith } from "../model/citations";
import type { NotRun } from "./call-result";
import { continueExecution, forgottenExecution, isSameCall, submit, type Attempt } from "./open-execution";
import { namesOtherTiming } from "./recorded-intent";
import { notRun } from "./tell-model";

const OTHER_TIMING =
  "It was cleared with another timing. If that still holds, call again without a timing. " +
  `If the user changed the time, call again without ${ANNEX_FIELD}.execution.`;

const OTHER_CALL =
  `${ANNEX_FIELD}.execution names a call that was already made, with other arguments. ` +
  "If the user wants this one as well, call again without it.";

export function goOn(id: string): string {
  return `To go on with it, call this tool again with ${ANNEX_FIELD}.execution set to "${id}".`;
}

function isAtOtherTime({ submission }: Attempt, execution: Execution): boolean {
  return execution.status === "cleared" && namesOtherTiming(execution, submission.intent ?? undefined);
}

function lastHeardOtherTiming({ submission: { messages } }: Attempt, { id }: Execution): boolean {
  return JSON.stringify(messages[messageWith(messages, id)]).includes(OTHER_TIMING);
}

async function start(attempt: Attempt): Promise<Execution | NotRun> {
  const forgotten = await forgottenExecution(attempt);
  if (!forgotten) return submit(attempt);
  // A forgotten id never costs a person's approval. One that the model was told to leave out does.
  if (!isAtOtherTime(attempt, forgotten) || !lastHeardOtherTiming(attempt, forgotten)) {
    return notRun("invalid", `The same call is already open. ${goOn(forgotten.id)}`, forgotten);
  }
  await attempt.client.cancel(forgotten.id, { signal: attempt.signal });
  return submit(attempt);
}

async function takeUp(attempt: Attempt, id: string): Promise<Execution | NotRun> {
  const execution = await continueExecution(attempt, id);
  if (execution.id !== id) return execution;
  if (isAtOtherTime(attempt, execution)) return notRun("invalid", OTHER_TIMING, execution);
  // Models copy an id from their earlier calls. Its stored result would say that this call ran.
  const wasClaimed = ["running", "succeeded", "failed"].includes(execution.status);
  return wasClaimed && !(await isSameCall(attempt, execution)) ? notRun("invalid", OTHER_CALL, null) : execution;
}

/** The execution for a model's call, which may name an earlier one; or what the model must mend first. */
export function executionFor(attempt: Attempt, named: string | undefined): Promise<Execution | NotRun> {
  return named === undefined ? start(attempt) : takeUp(attempt, named);
}
