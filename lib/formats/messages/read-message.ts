import type { Json, JsonObject } from "@/lib/contract/json";
import { fromLangChain, isInjected } from "./langchain";
import { callPiece, objectOf, otherPiece, resultPiece, textOf, type Piece } from "./piece";
import { readPart, withStructure, type Speaker } from "./read-part";

const SPEAKERS = new Map<unknown, Speaker>([
  ["user", "user"],
  ["human", "user"],
  ["assistant", "assistant"],
  ["ai", "assistant"],
  ["system", "system"],
  ["developer", "system"],
  ["tool", "tool"],
  ["function", "tool"],
]);

function listOf(value: Json | undefined): Json[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

/** An item of OpenAI's Responses API or Agents SDK that is not a message. */
function readItem(item: JsonObject): Piece[] {
  const id = item.call_id ?? item.callId;
  switch (item.type) {
    case "function_call":
    case "custom_tool_call":
      return [callPiece(id, item.name, item.arguments ?? item.input)];
    case "function_call_output":
    case "function_call_result":
    case "custom_tool_call_output":
      return [resultPiece(id, item.output, item)];
    case "mcp_call":
    case "hosted_tool_call": {
      const call = callPiece(item.id, item.name, item.arguments);
      const output = item.output ?? item.error;
      return output ? [call, resultPiece(item.id, output, item)] : [call];
    }
    default:
      return [otherPiece(item)];
  }
}

function listedCalls(message: JsonObject): Piece[] {
  return [...listOf(message.tool_calls), ...listOf(message.function_call)].map(objectOf).map((call) => {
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
  return parts.some((part) => /^tool[-_](result|approval-response)$/.test(textOf(objectOf(part).type)));
}

/** Splits a message of any known format into its pieces. */
export function readMessage(original: JsonObject): Piece[] {
  const message = fromLangChain(original);
  if ((message.type ?? "message") !== "message") return readItem(message);
  const speaker = SPEAKERS.get(message.role);
  if (speaker === undefined) return [otherPiece(message)];
  const parts = listOf(message.parts ?? message.content);
  if (speaker === "assistant") return readAssistant(message, parts);
  // Some hosts give a result the user's role, for models that know no other.
  const isResult = speaker === "tool" || (speaker === "user" && typeof message.tool_call_id === "string");
  if (isResult && !holdsOwnResults(parts)) {
    return [resultPiece(message.tool_call_id ?? message.toolCallId, withStructure(message), message)];
  }
  if (isInjected(message) && speaker === "user") return [otherPiece({ ...message, type: "injected" })];
  return parts.flatMap((part) => readPart(part, isResult ? "tool" : speaker));
}
