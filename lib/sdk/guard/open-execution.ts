import type { Execution } from "@/lib/contract/execution";
import { sameJson, type JsonObject } from "@/lib/contract/json";
import type { Submission } from "@/lib/contract/submission";
import type { ParaafClient } from "../client/client";
import { hasCode } from "../client/request-error";
import { digestOf } from "../digest";
import { messageWith } from "../model/citations";
import { recordedIntent } from "./recorded-intent";
import { isSameDraft } from "./same-draft";

/** One call by the model. */
export interface Attempt {
  client: ParaafClient;
  submission: Submission & { messages: JsonObject[] };
  /** The model gave none of the values that the tool needs, so an execution that it names keeps its own. */
  keepsDraft?: boolean;
  callId?: string;
  idempotencyKey?: string | null;
  signal?: AbortSignal;
}

const EXECUTION_ID = /\bexe_[\w-]+/g;
const MAX_EARLIER = 5;

/**
 * A replayed step must find its execution again, and two calls must never share one. A model's call ids can be empty
 * or repeated, so the key covers the whole call and its place in the conversation.
 */
async function keyOf({ submission, callId, idempotencyKey }: Attempt): Promise<string | null | undefined> {
  if (idempotencyKey !== undefined) return idempotencyKey;
  const { tool, arguments: draft, conversation, user, messages, shadow } = submission;
  if (!conversation) return undefined;
  if (!callId && messages.length === 0) return null;
  return digestOf({ tool, draft, conversation, user: user ?? null, callId, messages, shadow });
}

export async function submit(attempt: Attempt): Promise<Execution> {
  return attempt.client.submit(attempt.submission, { idempotencyKey: await keyOf(attempt), signal: attempt.signal });
}

export function isOfTool({ provider, tool }: Execution, name: string): boolean {
  return name === `${provider}/${tool}` || (provider === null && (name === tool || name.endsWith(`/${tool}`)));
}

/** The model is not believed: an id counts only if it names a call of this tool, by this user, in this conversation. */
async function ownExecution({ client, submission, signal }: Attempt, id: string): Promise<Execution | null> {
  try {
    const execution = await client.get(id, { signal });
    const isOwn =
      isOfTool(execution, submission.tool) &&
      execution.user === (submission.user ?? null) &&
      execution.conversation === (submission.conversation ?? null);
    return isOwn && !execution.shadow ? execution : null;
  } catch (error) {
    if (hasCode(error, "not_found", "invalid_request")) return null;
    throw error;
  }
}

/** An open execution with this very draft, of which the model has been told. Submitting again would ask people twice. */
export async function forgottenExecution(attempt: Attempt): Promise<Execution | undefined> {
  const { messages, arguments: draft } = attempt.submission;
  const ids = [...new Set(JSON.stringify(messages).match(EXECUTION_ID)?.reverse())].slice(0, MAX_EARLIER);
  const earlier = await Promise.all(ids.map((id) => ownExecution(attempt, id)));
  return earlier
    .filter((execution) => execution !== null)
    .find((execution) => ["pending", "cleared"].includes(execution.status) && isSameDraft(execution, draft));
}

async function revise({ client, submission, keepsDraft, signal }: Attempt, execution: Execution): Promise<Execution> {
  const { messages, arguments: draft, intent, citations } = submission;
  const judged = await client.messages(execution.id, { signal });
  const isIntact = judged.length === 0 || sameJson(judged.at(-1), messages[judged.length - 1]);
  // If the host has trimmed or rewritten its history, what is new starts where the call was last held.
  const added = messages.slice(isIntact ? judged.length : messageWith(messages, execution.id));
  const revision = {
    ...(!keepsDraft && { arguments: draft, citations: citations ?? undefined }),
    intent: intent ? { ...recordedIntent(execution), ...intent } : undefined,
    messages: added,
  };
  return client.revise(execution.id, revision, { signal });
}

export async function isSameCall(attempt: Attempt, execution: Execution): Promise<boolean> {
  const { client, submission, keepsDraft, signal } = attempt;
  if (keepsDraft || isSameDraft(execution, submission.arguments)) return true;
  const { approvals } = await client.history(execution.id, { signal });
  const omitted = approvals.filter(({ kind, voidedAt }) => kind === "omission" && !voidedAt).map(({ slot }) => slot);
  return isSameDraft(execution, submission.arguments, omitted);
}

async function isStillWanted(attempt: Attempt, execution: Execution): Promise<boolean> {
  const { conditions } = recordedIntent(execution);
  const addsCondition = attempt.submission.intent?.conditions?.some((quote) => !conditions?.includes(quote));
  return !addsCondition && isSameCall(attempt, execution);
}

/** Goes on with the execution that the model named. What was said since becomes a revision. */
export async function continueExecution(attempt: Attempt, id: string, tries = 2): Promise<Execution> {
  const { client, signal } = attempt;
  const execution = await ownExecution(attempt, id);
  if (execution === null || execution.status === "cancelled" || execution.status === "expired") return submit(attempt);
  try {
    if (execution.status === "pending") return await revise(attempt, execution);
    if (execution.status !== "cleared" || (await isStillWanted(attempt, execution))) return execution;
    // What was cleared is no longer what is wanted, and a cleared execution cannot be revised.
    await client.cancel(execution.id, { signal });
  } catch (error) {
    // A person decided in between.
    if (!hasCode(error, "not_pending") || tries === 1) throw error;
    return continueExecution(attempt, id, tries - 1);
  }
  return submit(attempt);
}
