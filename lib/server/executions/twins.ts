import type { Conversation } from "@/lib/contract/conversation";
import type { JsonObject } from "@/lib/contract/json";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { findExecutionsBySeq, findTagged } from "../db/hot-path";
import type { Transaction } from "../db/write-queue";
import { loadMessages } from "../messages/chain";
import type { Identity } from "./record-change";
import { parseStored, statusAt, type StoredExecution } from "./stored";
import { tagFor } from "./tags";

const NEVER_RAN = ["blocked", "cancelled", "expired"];

/** Other executions of the same tool and draft in this conversation, oldest first. */
export async function findTwins(tx: Transaction, identity: Identity, draft: JsonObject): Promise<StoredExecution[]> {
  if (identity.conversation === null || identity.shadow) return [];
  const tagged = await findTagged(tx.sql, [tagFor.twin(identity, draft)]);
  const seqs = tagged
    .filter(({ id, status }) => id !== identity.id && !NEVER_RAN.includes(status))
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
export async function isRepeat(
  tx: Transaction,
  twins: StoredExecution[],
  conversation: Conversation,
): Promise<boolean> {
  const twin = twins.at(-1);
  if (!twin) return false;
  if (!twin.judged) return true;
  const said = userTexts(conversation);
  const saidBefore = userTexts(readMessages(await loadMessages(tx, twin.judged.messages)));
  const timesIn = (texts: string[]): number => texts.filter((text) => text === said.at(-1)).length;
  return timesIn(said) <= timesIn(saidBefore);
}
