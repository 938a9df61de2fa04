import type { Json, JsonObject } from "@/lib/contract/json";
import { fromAdkEvent, isRelayedByAdk } from "./adk";
import { fromLangChain, isInjected } from "./langchain";
import { callPiece, listOf, objectOf, otherPiece, resultPiece, textOf, type Piece } from "./piece";
import { fromPydanticAi } from "./pydantic-ai";
import { readItem } from "./read-item";
import { readPart, withStructure, type Speaker } from "./read-part";
import { isSummary } from "./summary";
import { typedPart } from "./untyped-part";

const SPEAKERS = new Map<unknown, Speaker>([
  ["user", "user"],
  ["human", "user"],
  ["ROLE_USER", "user"],
  ["assistant", "assistant"],
  ["ai", "assistant"],
  ["model", "assistant"],
  ["agent", "assistant"],
  ["ROLE_AGENT", "assistant"],
  ["system", "system"],
  ["developer", "system"],
  ["tool", "tool"],
  ["function", "tool"],
]);

const CONTENT_KEYS = ["content", "parts", "tool_calls", "toolCalls", "function_call", "tool_call_id", "toolCallId"];

function listedCalls(message: JsonObject): Piece[] {
  return [...listOf(message.tool_calls ?? message.toolCalls), ...listOf(message.function_call)]
    .map(objectOf)
    .map((call) => {
      const inner = objectOf(call.function ?? call.custom ?? call);
      return callPiece(call.id, inner.name, inner.arguments ?? inner.args ?? inner.input);
    });
}

function readAssistant(message: JsonObject, parts: Json[]): Piece[] {
  const listed = listedCalls(message);
  // LangChain keeps a provider's own call blocks in the content, beside `tool_calls`.
  const ids = new Set(listed.map((piece) => piece.kind === "call" && piece.id));
  const inline = parts.flatMap((part) => readPart(part, "assistant"));
  return [...inline.filter((piece) => piece.kind !== "call" || !ids.has(piece.id)), ...listed];
}

function holdsOwnResults(parts: Json[]): boolean {
  return parts.some((part) => /^tool[-_](result|call_response|approval-response)$/.test(textOf(objectOf(part).type)));
}

function readTurn(message: JsonObject): Piece[] {
  if ((message.type ?? "message") !== "message") return readItem(message);
  const speaker = SPEAKERS.get(message.role);
  if (speaker === undefined) return [otherPiece(message)];
  const parts = listOf(message.parts ?? message.content).map(typedPart);
  if (!CONTENT_KEYS.some((key) => key in message))
    return [{ ...otherPiece(message), label: "message without content" }];
  if (isSummary(message)) return [otherPiece({ ...message, type: "injected" })];
  if (speaker === "assistant") return readAssistant(message, parts);
  // Some hosts give a result the user's role, for models that know no other.
  const isResult = speaker === "tool" || (speaker === "user" && typeof message.tool_call_id === "string");
  if (isResult && !holdsOwnResults(parts)) {
    return [resultPiece(message.tool_call_id ?? message.toolCallId, withStructure(message), message)];
  }
  const isRelayed = isInjected(message) || isRelayedByAdk(message) || Boolean(message.subagentRunId);
  if (isRelayed && speaker === "user") return [otherPiece({ ...message, type: "injected" })];
  return parts.flatMap((part) => readPart(part, isResult ? "tool" : speaker));
}

/** Splits a message of any known format into its pieces. */
export function readMessage(message: JsonObject): Piece[] {
  return (fromAdkEvent(message) ?? fromPydanticAi(message) ?? [fromLangChain(message)]).flatMap(readTurn);
}
