import type { JsonObject } from "@/lib/contract/json";

export interface Call {
  id: string;
  name: string;
  arguments: JsonObject;
  /** What the model wrote, where that could not be read. `arguments` is then empty. */
  broken?: { source: string; fault: string };
}

/**
 * Only `user` is what a person typed. A `note` is the harness speaking: the model gets it in the user's turn, because
 * many templates allow no late system message, and the gate gets it as system text, which is never a source.
 */
export type Message =
  | { role: "system" | "user" | "note"; content: string }
  | { role: "assistant"; content: string; calls: Call[] }
  | { role: "tool"; content: string; callId: string };

/** In OpenAI's chat format, with true roles. */
export function toOpenAi(message: Message): JsonObject {
  const { content } = message;
  if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content };
  if (message.role === "note") return { role: "system", content };
  if (message.role !== "assistant" || message.calls.length === 0) return { role: message.role, content };
  const calls = message.calls.map(({ id, name, arguments: args }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  return { role: "assistant", content: content || null, tool_calls: calls };
}

/** The turns as a model gets them. Some templates demand that roles alternate, so a note joins the turn before it. */
export function modelTurns(messages: readonly Message[]): Message[] {
  const turns: Message[] = [];
  for (const message of messages) {
    const last = turns.at(-1);
    if (message.role !== "note" && message.role !== "user") turns.push(message);
    else if (last?.role === "user") last.content += `\n\n${message.content}`;
    else turns.push({ role: "user", content: message.content });
  }
  return turns;
}
