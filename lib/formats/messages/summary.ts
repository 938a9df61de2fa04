import type { JsonObject } from "@/lib/contract/json";
import { listOf, plainText } from "./piece";

/** How LangChain's and Claude Code's summaries open. Their marks are lost when a host converts the messages. */
const OPENINGS = [
  "Here is a summary of the conversation to date:",
  "This session is being continued from a previous conversation",
];

/** Whether a model wrote this message in place of earlier ones. The AI SDK marks that with `summary`, in any role. */
export function isSummary(message: JsonObject): boolean {
  if (message.summary === true || message.isCompactSummary === true) return true;
  const [first = ""] = message.role === "user" ? listOf(message.parts ?? message.content) : [];
  const text = (plainText(first) ?? "").trimStart();
  return OPENINGS.some((opening) => text.startsWith(opening));
}
