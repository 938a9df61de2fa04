import type { ElicitResult } from "@modelcontextprotocol/server";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { toSegments } from "@/lib/contract/pointer";
import type { Intent, Revision } from "@/lib/contract/submission";
import type { Form } from "./build-form";

function withValue(holder: Json | undefined, [segment, ...rest]: string[], value: Json): Json {
  if (segment === undefined) return value;
  if (Array.isArray(holder)) {
    return holder.map((item, index) => (String(index) === segment ? withValue(item, rest, value) : item));
  }
  const object = isJsonObject(holder) ? holder : {};
  return { ...object, [segment]: withValue(object[segment], rest, value) };
}

/** A long number has lost digits before it gets here. */
function isReply(reply: unknown): reply is string | number {
  if (typeof reply === "number") return Math.abs(reply) <= Number.MAX_SAFE_INTEGER;
  return typeof reply === "string" && reply.trim() !== "";
}

/**
 * The revision that a filled-in form makes; null if it is empty. A user message holds the reply and nothing else. The
 * question stands apart as the assistant's, so that its words ("now", a number, a member of a list) vouch for nothing.
 */
export function readReplies(form: Form, draft: JsonObject, { content }: ElicitResult): Revision | null {
  const messages: JsonObject[] = [];
  const intent: Intent = {};
  let args = draft;
  for (const [name, { slot, text }] of form.questions) {
    const reply = content?.[name];
    if (!isReply(reply)) continue;
    messages.push({ role: "assistant", content: text }, { role: "user", content: String(reply) });
    if (slot === "intent:action") intent.action = String(reply);
    else if (slot === "intent:timing") intent.timing = String(reply);
    else args = withValue(args, toSegments(slot), reply) as JsonObject;
  }
  return messages.length === 0 ? null : { arguments: args, intent, messages };
}
