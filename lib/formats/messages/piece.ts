import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { jsonInText } from "../json/json-in-text";

export interface CallPiece {
  kind: "call";
  id: string;
  tool: string;
  arguments: Json;
}

export interface ResultPiece {
  kind: "result";
  id: string;
  /** The tool's name, in the formats that repeat it on the result. */
  tool: string;
  output: Json | undefined;
  flagged: boolean;
}

export interface OtherPiece {
  kind: "other";
  label: string;
  text: string;
}

/** A part of a message, before calls and results are paired. */
export type Piece = { kind: "user" | "assistant" | "system"; text: string } | CallPiece | ResultPiece | OtherPiece;

export function textOf(value: Json | undefined): string {
  return typeof value === "string" ? value : "";
}

export function objectOf(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function listOf(value: Json | undefined): Json[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

/** A tool's own data as text, so that a record with a `type` is not taken for a content block. */
export function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

function idOf(value: Json | undefined): string {
  return typeof value === "number" ? String(value) : textOf(value);
}

export function callPiece(id: Json | undefined, name: Json | undefined, input: Json | undefined): Piece {
  if (textOf(name) === "") return { kind: "other", label: "call without a name", text: "" };
  // Arguments that are not JSON stay text: a result must not vouch for what stands in them either.
  const parsed = typeof input === "string" && input.trim() !== "" ? (jsonInText(input) ?? input) : input;
  return { kind: "call", id: idOf(id), tool: textOf(name), arguments: parsed === "" ? {} : (parsed ?? {}) };
}

/** A block that is no source. If it is a call of a kind that is not read, what it holds still counts for the echo rule. */
export function unreadPieces(block: JsonObject): Piece[] {
  const { type, id, call_id: callId, ...passed } = block;
  const isCall = /(?:^|[-_])call(?:$|_(?!output|result|response))|tool_use$/.test(textOf(type));
  return [otherPiece(block), ...(isCall ? [callPiece(callId ?? id, type, passed)] : [])];
}

/** `holder` is the message or block that carries the result, and with it any error flag. */
export function resultPiece(id: Json | undefined, output: Json | undefined, holder: JsonObject): ResultPiece {
  const flagged =
    Boolean(holder.is_error || holder.isError || holder.error) ||
    ["error", "failed", "incomplete"].includes(textOf(holder.status));
  return { kind: "result", id: idOf(id), tool: textOf(holder.toolName ?? holder.name), output, flagged };
}

/** Keeps what is readable of a block that is no source, for the reviewer. File data is left out. */
export function otherPiece(block: Json): OtherPiece {
  if (!isJsonObject(block)) return { kind: "other", label: "unknown", text: textOf(block) };
  const source = objectOf(block.source);
  const nested = [block.summary, block.content, block.parts, source.content].flatMap((list) =>
    Array.isArray(list) ? list : [],
  );
  const texts = [
    block.text,
    block.thinking,
    block.reasoning,
    block.refusal,
    block.transcript,
    block.content,
    objectOf(block.resource).text,
    source.type === "text" ? source.data : undefined,
    ...nested.map((part) => objectOf(part).text),
  ];
  const label = textOf(block.type) || textOf(block.role) || "unknown";
  return { kind: "other", label: label.slice(0, 64), text: texts.map(textOf).filter(Boolean).join("\n") };
}

/** The text of a plain text block. LangChain marks an attached text file with `source_type`. */
export function plainText(block: Json): string | null {
  if (typeof block === "string") return block;
  if (!isJsonObject(block) || typeof block.text !== "string" || "source_type" in block) return null;
  return block.type === "text" || block.type === "input_text" || block.type === "output_text" ? block.text : null;
}
