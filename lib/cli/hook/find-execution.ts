import type { Execution } from "@/lib/contract/execution";
import { sameJson, type JsonObject } from "@/lib/contract/json";
import { hasCode } from "@/lib/sdk/client/request-error";
import { submit, type Attempt } from "@/lib/sdk/guard/open-execution";
import { isSameDraft } from "@/lib/sdk/guard/same-draft";

/** The end of the hook's own denial, as it stands in the transcript. */
const TOLD = /"status":"(\w+)","execution":"(exe_[\w-]+)"/;
const RECENT = 20;

/** The calls of which the model last heard that they wait. */
function thoughtOpen(messages: readonly JsonObject[]): Set<string> {
  const ids = new Set<string>();
  for (const { is_error: failed, content } of messages) {
    const [, status, id] = (failed && TOLD.exec(String(content).replaceAll("\\", ""))) || [];
    if (id === undefined) continue;
    if (status === "pending" || status === "scheduled") ids.add(id);
    else ids.delete(id);
  }
  return ids;
}

/**
 * What the server's search for an open twin misses: a retry with the values that a person set, and a retry of a call
 * that was rejected meanwhile, which must hear so and not ask people again.
 */
async function findHeld({ client, submission, signal }: Attempt): Promise<Execution | undefined> {
  const { tool, conversation, messages, arguments: draft } = submission;
  const ids = thoughtOpen(messages);
  if (ids.size === 0) return undefined;
  const filter = { tool, conversation: conversation ?? undefined, limit: RECENT };
  const { items } = await client.list({ ...filter, status: ["pending", "cleared", "rejected"] }, { signal });
  return items.find((execution) => ids.has(execution.id) && isSameDraft(execution, draft));
}

/** What was said or looked up since the call was held can fill a slot. */
async function withNewMessages({ client, submission, signal }: Attempt, execution: Execution): Promise<Execution> {
  const judged = await client.messages(execution.id, { signal });
  const { messages } = submission;
  const isIntact = judged.every((message, index) => sameJson(message, messages[index]));
  try {
    if (isIntact) {
      const added = messages.slice(judged.length);
      return added.length === 0 ? execution : await client.revise(execution.id, { messages: added }, { signal });
    }
    // After a rewind or a trim, it was judged on words that may no longer stand. A person's work on it is kept.
    const isReviewed = execution.slots.some((slot) => slot.answeredBy ?? slot.approval?.approvedBy.length);
    if (isReviewed) return execution;
    await client.cancel(execution.id, { signal });
    return await client.submit(submission, { idempotencyKey: null, signal });
  } catch (error) {
    if (!hasCode(error, "not_pending")) throw error;
    return client.get(execution.id, { signal });
  }
}

/** The execution for this call: a new one, or the one that an earlier attempt left waiting. */
export async function findExecution(attempt: Attempt): Promise<Execution> {
  const execution = (await findHeld(attempt)) ?? (await submit(attempt));
  return execution.status === "pending" ? withNewMessages(attempt, execution) : execution;
}
