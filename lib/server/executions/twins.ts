import type { Conversation } from "@/lib/contract/conversation";
import type { Status } from "@/lib/contract/execution";
import type { JsonObject } from "@/lib/contract/json";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { findExecutionsBySeq, findTagged } from "../db/hot-path";
import type { Transaction } from "../db/write-queue";
import { loadMessages } from "../messages/chain";
import type { Identity } from "./record-change";
import { OPEN_STATUSES, parseStored, statusAt, type StoredExecution } from "./stored";
import { tagFor } from "./tags";

const CLAIMED = ["running", "succeeded", "failed"];

/**
 * Other executions of the same tool and draft in this conversation, oldest first. Of those that have ended only the
 * newest count, so an agent that polls with one call does not load all its earlier ones each time.
 */
export async function findTwins(tx: Transaction, identity: Identity, draft: JsonObject): Promise<StoredExecution[]> {
  if (identity.conversation === null || identity.shadow) return [];
  const tagged = (await findTagged(tx.sql, [tagFor.twin(identity, draft)])).filter(({ id }) => id !== identity.id);
  const claimed = tagged.findLast(({ status }) => CLAIMED.includes(status));
  const rejected = tagged.findLast(({ status }) => status === "rejected");
  const seqs = tagged
    .filter((twin) => twin === claimed || twin === rejected || OPEN_STATUSES.includes(twin.status as Status))
    .map(({ seq }) => seq);
  const found = await findExecutionsBySeq(tx.sql, seqs);
  return found.filter((row) => statusAt(row, tx.now) !== "expired").map(parseStored);
}

function userTexts(conversation: Conversation): string[] {
  return conversation.flatMap((block) => (block.kind === "user" && block.text.trim() ? [block.text] : []));
}

/**
 * Histories get trimmed, so positions say nothing: the user has spoken if their newest text stands more often than
 * it did for the twin. A reply to the twin's own questions belongs to the twin, and pays for no second call.
 */
async function hasSpokenSince(tx: Transaction, { judged }: StoredExecution, said: string[]): Promise<boolean> {
  if (!judged) return false;
  const saidBefore = userTexts(readMessages(await loadMessages(tx, judged.messages)));
  const timesIn = (texts: string[]): number => texts.filter((text) => text === said.at(-1)).length;
  return timesIn(said) > timesIn(saidBefore);
}

/** The twin that ran is asked as well as the newest, which may have come with less of the history. */
export async function isRepeat(
  tx: Transaction,
  twins: StoredExecution[],
  conversation: Conversation,
): Promise<boolean> {
  const telling = twins.filter((twin) => twin === twins.at(-1) || twin.row.claimedAt !== null);
  for (const twin of telling) {
    if (!(await hasSpokenSince(tx, twin, userTexts(conversation)))) return true;
  }
  return false;
}
