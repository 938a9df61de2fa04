import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { jsonInText } from "../json/json-in-text";
import { listOf, objectOf } from "../messages/piece";

/** One step of a trace: what went to a model, and what came back. */
export interface Exchange {
  id: string;
  trace: string;
  /** `run` is a whole run of an agent. It repeats what its model calls hold, so it counts only where they are missing. */
  kind: "model" | "run";
  input: Json | undefined;
  output: Json | undefined;
  /** Definitions that are kept apart from the input. */
  tools: Json | undefined;
  now: Json | undefined;
  user: Json | undefined;
}

/** Tracing libraries often keep JSON as text. */
export function parsed(value: Json | undefined): Json | undefined {
  return typeof value === "string" ? (jsonInText(value) ?? value) : value;
}

/** LangChain logs a batch of conversations, which is nearly always of one. */
export function unbatched(messages: Json | undefined): Json | undefined {
  return Array.isArray(messages) && messages.length === 1 && Array.isArray(messages[0]) ? messages[0] : messages;
}

/** Langfuse's handler for LangChain appends each definition as a message. */
function isDefinition({ role, content, tool_call_id: id }: JsonObject): boolean {
  return role === "tool" && id === undefined && isJsonObject(content);
}

function messageOf(value: Json, role: string): JsonObject {
  if (Array.isArray(value) && typeof value[0] === "string") return { role: value[0], content: value[1] ?? null };
  return isJsonObject(value) ? value : { role, content: value };
}

/** The messages and tools in a request to a model, by any provider's name for them. */
export function requestOf({ input, tools }: Exchange): { messages: JsonObject[]; tools: Json[] } {
  const request = parsed(input);
  const body = objectOf(request);
  const listed = unbatched(body.messages ?? body.contents ?? body.input ?? request);
  const messages = listOf(listed).map((message) => messageOf(message, "user"));
  const offered = body.tools ?? objectOf(body.toolConfig ?? body.config).tools ?? tools;
  return {
    messages: messages.filter((message) => !isDefinition(message)),
    tools: [...listOf(parsed(offered)), ...messages.filter(isDefinition).map(({ content = null }) => content)],
  };
}

/** The messages in a model's reply. Of several choices the first is the one that agents act on. */
export function replyOf({ output }: Exchange): JsonObject[] {
  const reply = parsed(output);
  const body = objectOf(reply);
  const choice = objectOf(listOf(unbatched(body.choices ?? body.generations ?? body.candidates))[0]);
  const listed =
    choice.message ?? choice.content ?? body.messages ?? objectOf(body.output).message ?? body.output ?? reply;
  return listOf(listed).map((message) => {
    // Some libraries log only the blocks of an Anthropic reply.
    const isBlock = ["text", "thinking", "tool_use"].includes(String(objectOf(message).type));
    return messageOf(isBlock ? { role: "assistant", content: [message] } : message, "assistant");
  });
}
