import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { asText, listOf, objectOf, textOf } from "./piece";

/** An item of a prompt is text, or a file of some `kind`. */
function promptItem(item: Json): Json {
  if (!isJsonObject(item)) return item;
  return item.kind === "text-content" ? textOf(item.content) : { type: "file" };
}

function messageOf(part: JsonObject, fromModel: boolean): JsonObject {
  const { content = null, tool_call_id: id = "", tool_name: name = "" } = part;
  const kind = textOf(part.part_kind);
  const result = { role: "tool", tool_call_id: id, name, content: asText(content) };
  if (kind === "user-prompt") return { role: "user", content: listOf(content).map(promptItem) };
  if (kind === "text") return { role: "assistant", content };
  if (kind.endsWith("tool-call")) return { role: "assistant", tool_calls: [{ id, name, args: part.args ?? {} }] };
  if (kind.endsWith("tool-return")) return { ...result, is_error: (part.outcome ?? "success") !== "success" };
  if (kind === "retry-prompt" && name) return { ...result, is_error: true };
  // The rest of a request is the framework's own text: a system prompt, an instruction, or feedback on a reply.
  return fromModel || kind === "speech" || kind === ""
    ? { type: kind, content }
    : { role: "system", content: textOf(content) };
}

/** A Pydantic AI message holds the parts of several speakers: each becomes a message in OpenAI's shape. */
export function fromPydanticAi({ kind, parts }: JsonObject): JsonObject[] | null {
  if ((kind !== "request" && kind !== "response") || !Array.isArray(parts)) return null;
  return parts.map((part) => messageOf(objectOf(part), kind === "response"));
}
