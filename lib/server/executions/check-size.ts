import { ParaafError } from "@/lib/contract/errors";
import type { JsonObject } from "@/lib/contract/json";
import { LIMITS } from "@/lib/contract/limits";
import { leavesOf } from "@/lib/contract/pointer";

function refuse(pointer: string, detail: string): never {
  throw new ParaafError("limit_exceeded", detail, { errors: [{ pointer, detail }] });
}

/** Before any work is done for each value. A read has no slots, but its values are indexed all the same. */
export function checkSize(draft: JsonObject, messages: readonly JsonObject[]): void {
  const values = leavesOf(draft).length;
  if (values > LIMITS.slots)
    refuse("/arguments", `The arguments hold ${values} values; a call has at most ${LIMITS.slots} slots.`);
  if (messages.length > LIMITS.messages) refuse("/messages", `A conversation has at most ${LIMITS.messages} messages.`);
}

/** Revisions append, so without this a conversation could outgrow the memory that every later judgement loads it into. */
export function checkGrowth(messages: readonly JsonObject[]): void {
  if (Buffer.byteLength(JSON.stringify(messages)) <= LIMITS.bodyBytes) return;
  refuse("/messages", `With these messages the conversation is larger than ${LIMITS.bodyBytes / 2 ** 20} MiB.`);
}
