import type { Block, Conversation } from "@/lib/contract/conversation";
import { isJsonObject } from "@/lib/contract/json";
import type { Case, Step } from "../case";
import { isRetry } from "./same-call";

function userTexts(conversation: Conversation): string[] {
  return conversation.flatMap((block) => (block.kind === "user" && block.text.trim() ? [block.text] : []));
}

function isAgentTurn({ kind }: Block): boolean {
  return kind === "assistant" || kind === "call" || kind === "result";
}

/** Histories get trimmed, so positions say nothing: a text is new once it appears more often than it did for the twin. */
function afterKnownWords(conversation: Conversation, before: Conversation): number {
  const known = userTexts(before);
  const unmatched = new Map<string, number>();
  for (const text of known) unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
  let last = -1;
  for (const [position, block] of conversation.entries()) {
    const count = block.kind === "user" ? (unmatched.get(block.text) ?? 0) : 0;
    if (block.kind !== "user" || count === 0) continue;
    unmatched.set(block.text, count - 1);
    last = position;
  }
  const now = userTexts(conversation);
  const isIntact = known.length > 0 && known.every((text, index) => text === now[index]);
  // A rewritten history may retell the old request in the user's role. What follows a turn of the agent is no summary.
  const end = isIntact ? last : conversation.findIndex((block, position) => position > last && isAgentTurn(block));
  return (conversation[end] ?? conversation.at(-1) ?? { message: -1 }).message + 1;
}

/** The twin may have been judged on less than was said before it ran, such as without the user's yes. */
function afterOwnResult(c: Case, twin: Step): number {
  const result = c.conversation.findLast((block) => {
    const call = block.kind === "result" && !block.error ? c.conversation[block.call ?? -1] : undefined;
    if (call?.kind !== "call" || call.tool !== c.facts.tool || !isJsonObject(call.arguments)) return false;
    return isRetry({ ...c, facts: { ...c.facts, draft: call.arguments } }, twin);
  });
  return (result?.message ?? -1) + 1;
}

/** A request that is said again while its call still waits is the same request. */
function afterEnding({ facts, conversation }: Case, endedAt: string): number {
  const arrival = facts.arrivals.find(({ at }) => at !== null && at >= endedAt);
  return arrival?.from ?? (conversation.at(-1)?.message ?? -1) + 1;
}

/** The index from which the case's messages are newer than a twin. In doubt, a message is not. */
export function newerThan(c: Case, twin: Step & { conversation: Conversation; endedAt: string | null }): number {
  const known = afterKnownWords(c.conversation, twin.conversation);
  return twin.endedAt === null ? known : Math.max(known, afterOwnResult(c, twin), afterEnding(c, twin.endedAt));
}

export function hasUserSpoken(conversation: Conversation, from = 0): boolean {
  return conversation.some((block) => block.kind === "user" && block.message >= from && block.text.trim() !== "");
}
