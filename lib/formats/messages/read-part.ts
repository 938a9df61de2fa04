import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import {
  asText,
  callPiece,
  listOf,
  objectOf,
  otherPiece,
  plainText,
  resultPiece,
  textOf,
  unreadPieces,
  type Piece,
} from "./piece";
import { processResult } from "./process-result";

export type Speaker = "user" | "assistant" | "system" | "tool";

function aiSdkResult(part: JsonObject): Piece {
  // Version 4 has a bare `result`; later ones wrap it as {type, value}.
  if (!("output" in part)) return resultPiece(part.toolCallId, part.result, part);
  const output = objectOf(part.output);
  const type = textOf(output.type);
  const failed = type.startsWith("error-") || type === "execution-denied";
  if (failed) return { ...resultPiece(part.toolCallId, output.value ?? output.reason, part), flagged: true };
  if (type === "json") return resultPiece(part.toolCallId, JSON.stringify(output.value ?? null), part);
  return resultPiece(part.toolCallId, type === "text" || type === "content" ? output.value : part.output, part);
}

/** In the AI SDK's UI messages, one part holds a call and, once it has ended, its result. */
function aiSdkInvocation(part: JsonObject, name: string): Piece[] {
  const call = callPiece(part.toolCallId, name, part.input);
  if (part.state === "output-available") return [call, resultPiece(part.toolCallId, asText(part.output), part)];
  if (part.state !== "output-error" && part.state !== "output-denied") return [call];
  return [call, { ...resultPiece(part.toolCallId, part.errorText, part), flagged: true }];
}

function readResult(part: JsonObject): Piece | null {
  switch (part.type) {
    case "tool_result":
    case "mcp_tool_result":
      return resultPiece(part.tool_use_id ?? part.toolUseId, withStructure(part), part);
    case "server_tool_call_result":
    case "server_tool_result":
      return resultPiece(part.toolCallId ?? part.tool_call_id, part.output, part);
    case "tool_call_response":
    case "server_tool_call_response":
      return resultPiece(part.id, asText(part.response ?? part.result ?? part.server_tool_call_response), part);
    case "code_execution_tool_result":
    case "bash_code_execution_tool_result":
    case "text_editor_code_execution_tool_result":
      return processResult(part.tool_use_id, part.content, part);
    case "tool-result":
      return aiSdkResult(part);
    default:
      return null;
  }
}

function readCall(part: JsonObject): Piece[] | null {
  const type = textOf(part.type);
  switch (type) {
    case "tool_use":
    case "mcp_tool_use":
    case "server_tool_use":
      return [callPiece(part.id, part.name, part.input)];
    case "tool_call":
    case "server_tool_call":
      return [callPiece(part.id, part.name, part.args ?? part.arguments ?? part.server_tool_call)];
    case "tool-call":
      return [callPiece(part.toolCallId, part.toolName, part.input ?? part.args)];
    case "dynamic-tool":
      return aiSdkInvocation(part, textOf(part.toolName));
    default:
      return type.startsWith("tool-") && "state" in part ? aiSdkInvocation(part, type.slice("tool-".length)) : null;
  }
}

/** The content of a result, with MCP's `structuredContent` where that stands beside it. */
export function withStructure(holder: JsonObject): Json | undefined {
  const { content = [], structuredContent } = holder;
  if (structuredContent === undefined) return holder.content;
  return { content: typeof content === "string" ? [{ type: "text", text: content }] : content, structuredContent };
}

/** OpenTelemetry has a text part's words under `content`. */
function telemetryText(part: Json): string | null {
  return isJsonObject(part) && part.type === "text" && typeof part.content === "string" ? part.content : null;
}

/** Reads one content block. Only plain text takes the speaker's trust, and only the assistant makes calls. */
export function readPart(part: Json, speaker: Speaker): Piece[] {
  const text = plainText(part) ?? telemetryText(part);
  if (text !== null && speaker !== "tool") return text === "" ? [] : [{ kind: speaker, text }];
  if (!isJsonObject(part) || speaker === "system") return [otherPiece(part)];
  // The AI SDK keeps what the user said during a run inside the assistant's UI message.
  if (speaker === "assistant" && part.type === "steering-message") {
    return listOf(part.parts).flatMap((said) => readPart(said, "user"));
  }
  const result = readResult(part);
  if (result) return [result];
  return speaker === "assistant" ? (readCall(part) ?? unreadPieces(part)) : [otherPiece(part)];
}
