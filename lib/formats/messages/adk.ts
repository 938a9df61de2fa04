import { isJsonObject, type JsonObject } from "@/lib/contract/json";
import { listOf, objectOf, textOf } from "./piece";

/** How ADK opens what it tells the model in the user's name: another agent's turn, or an instruction. */
const RELAYED = /^(?:For context:|The text between <<<BEGIN_SYSTEM_INSTRUCTION>>>)/;

/** The message in an event of Google's ADK. Null for anything that is no such event. */
export function fromAdkEvent(event: JsonObject): JsonObject[] | null {
  if (typeof event.author !== "string" || "role" in event || typeof event.content === "string") return null;
  // A partial event is sent again as a whole one.
  if (!isJsonObject(event.content) || event.partial) return [];
  // An agent's events can have the user's role too, so the author decides. A workflow's input to a node has its path.
  const isBrief = Boolean(objectOf(event.nodeInfo ?? event.node_info).path);
  const byUser = event.author === "user" && event.content.role !== "model" && !isBrief;
  return [{ role: byUser ? "user" : "assistant", parts: event.content.parts ?? [] }];
}

export function isRelayedByAdk({ parts }: JsonObject): boolean {
  const first = objectOf(listOf(parts)[0]);
  return RELAYED.test(textOf(first.text ?? first.content));
}
