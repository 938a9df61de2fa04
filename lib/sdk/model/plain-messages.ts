import type { JsonObject } from "@/lib/contract/json";

const FILE_KEYS = new Set(["data", "image", "file", "file_data", "url", "image_url", "base64", "blob", "audio"]);
const MIN_FILE_LENGTH = 4_096;
const ENCODED = /^(?:data:[^,]{0,200};base64,|[A-Za-z0-9+/]{512})/;

function withoutFileData(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // A Buffer has turned itself into JSON by now, so the holder is asked.
  const original = this[key];
  if (ArrayBuffer.isView(original) || original instanceof ArrayBuffer) return "";
  if (typeof value === "bigint") return String(value);
  const isFile =
    typeof value === "string" && value.length > MIN_FILE_LENGTH && FILE_KEYS.has(key) && ENCODED.test(value);
  return isFile ? "" : value;
}

/** Messages as JSON, without the bytes of images and files: they are never a source, and would soon pass the limit. */
export function plainMessages(messages: readonly object[]): JsonObject[] {
  return JSON.parse(JSON.stringify(messages, withoutFileData)) as JsonObject[];
}
