import { isJsonObject, sameJson, type Json, type JsonObject } from "@/lib/contract/json";
import { jsonInText } from "../json/json-in-text";
import { pythonInText } from "../json/python-in-text";
import { readsAsError } from "./error-result";
import { isKnownKind } from "./known-kinds";
import { otherPiece, plainText, type OtherPiece } from "./piece";

interface Content {
  text: string;
  json?: Json;
}

export interface Output {
  /** Never empty. Prose comes before JSON, so that the last one is what a rule should read. */
  contents: Content[];
  attachments: OtherPiece[];
  error: boolean;
}

const MCP_RESULT_KEYS = new Set(["content", "structuredContent", "isError", "_meta", "resultType"]);
const TEXT_BLOCK_KEYS = new Set(["type", "text", "annotations", "_meta", "providerData"]);
const PAYLOAD_KEYS = [
  "source",
  "data",
  "base64",
  "mediaType",
  "mimeType",
  "image",
  "image_url",
  "file_data",
  "file_id",
  "file_url",
  "fileId",
];
const MAX_WRAPPERS = 4;

function isTyped(value: Json): value is JsonObject {
  return isJsonObject(value) && typeof value.type === "string";
}

function isMcpResult(value: Json): value is JsonObject & { content: Json[] } {
  if (!isJsonObject(value) || !Array.isArray(value.content) || !value.content.every(isTyped)) return false;
  const isMarked = "isError" in value || "structuredContent" in value || value.content.some(isContentBlock);
  return isMarked && Object.keys(value).every((key) => MCP_RESULT_KEYS.has(key));
}

/** Strict, because a tool's own records can have a `type` too. */
function isContentBlock(value: Json): boolean {
  if (!isTyped(value)) return false;
  if (plainText(value) !== null) return Object.keys(value).every((key) => TEXT_BLOCK_KEYS.has(key));
  if (value.type === "resource") return isJsonObject(value.resource);
  if (value.type === "resource_link") return "uri" in value;
  if (value.type === "file") return "file" in value;
  return (value.type === "image" || value.type === "audio") && ("data" in value || "image" in value);
}

/** A tool's own rows can have a `type`, even "file". A part of a message has its text or its data with it. */
function isPart(value: Json): boolean {
  if (!isTyped(value)) return false;
  const hasPayload = PAYLOAD_KEYS.some((key) => key in value);
  return plainText(value) !== null || isContentBlock(value) || (isKnownKind(String(value.type)) && hasPayload);
}

function isWrapper(value: Json): boolean {
  if (typeof value === "string") return /^\s*[[{]/.test(value);
  if (Array.isArray(value)) return value.length > 0 && value.every(isContentBlock);
  return isContentBlock(value) || isMcpResult(value);
}

/** Takes a tool's result out of its wrappers: content blocks, an MCP result, or either of those as JSON text. */
export function readOutput(output: Json | undefined): Output {
  const texts: Content[] = [];
  const structured: Json[] = [];
  const attachments: OtherPiece[] = [];
  let flagged = false;

  const readText = (text: string, depth: number): void => {
    const strict = jsonInText(text);
    const json = strict === undefined ? pythonInText(text) : strict;
    if (json === undefined) texts.push({ text });
    else if (depth < MAX_WRAPPERS && isWrapper(json)) read(json, depth + 1);
    else texts.push({ text, json });
  };
  const readBlock = (block: Json, depth: number): void => {
    const text = plainText(block);
    if (text === null) attachments.push(otherPiece(block));
    else readText(text, depth);
  };
  const read = (value: Json, depth: number): void => {
    if (typeof value === "string" || isContentBlock(value)) readBlock(value, depth);
    else if (Array.isArray(value) && value.some(isPart)) value.forEach((block) => readBlock(block, depth));
    else if (isMcpResult(value)) {
      flagged ||= Boolean(value.isError);
      value.content.forEach((block) => readBlock(block, depth));
      if (value.structuredContent) structured.push(value.structuredContent);
    } else texts.push({ text: JSON.stringify(value), json: value });
  };
  read(output ?? "", 0);

  const contents = gather(texts, structured);
  const error = flagged || [...texts.slice(0, 1), ...contents].some(({ text, json }) => readsAsError(text, json));
  return { contents, attachments, error };
}

/** Several JSON blocks are one list, which is how many MCP servers send a list. */
function gather(texts: Content[], structured: Json[]): Content[] {
  const prose = texts.filter(({ json }) => json === undefined).map(({ text }) => text);
  const data = texts.filter(({ json }) => json !== undefined);
  const contents: Content[] = prose.length > 0 ? [{ text: prose.join("\n") }] : [];
  if (data.length > 1) {
    const json = data.map((content) => content.json ?? null);
    contents.push({ text: JSON.stringify(json), json });
  } else contents.push(...data);
  for (const json of structured) {
    if (!sameJson(json, contents.at(-1)?.json)) contents.push({ text: JSON.stringify(json), json });
  }
  return contents.length > 0 ? contents : [{ text: "" }];
}
