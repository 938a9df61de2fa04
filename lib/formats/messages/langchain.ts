import { isJsonObject, type JsonObject } from "@/lib/contract/json";
import { objectOf, textOf } from "./piece";

const ROLES = new Map([
  ["human", "user"],
  ["ai", "assistant"],
  ["system", "system"],
  ["tool", "tool"],
  ["function", "function"],
]);

/** "human", "HumanMessage" and "HumanMessageChunk" are one type. */
function plainType(type: string): string {
  return type.replace(/Message(Chunk)?$/, "").toLowerCase();
}

function typeAndFields(message: JsonObject): [string, JsonObject] {
  if (message.type === "constructor" && Array.isArray(message.id)) {
    return [textOf(message.id.at(-1)), objectOf(message.kwargs)];
  }
  return [textOf(message.type), isJsonObject(message.data) ? message.data : message];
}

/** Gives a LangChain message (serialised, stored or a plain dict) OpenAI's shape. Any other comes back as it is. */
export function fromLangChain(message: JsonObject): JsonObject {
  if (message.type === undefined || message.type === "message") return message;
  const [name, fields] = typeAndFields(message);
  const type = plainType(name);
  const role = type === "chat" || type === "generic" ? textOf(fields.role) : ROLES.get(type);
  if (role === undefined) return message;
  const extra = objectOf(fields.additional_kwargs);
  const hasCalls = Array.isArray(fields.tool_calls) && fields.tool_calls.length > 0;
  return {
    ...fields,
    type: "message",
    role,
    tool_calls: (hasCalls ? fields.tool_calls : extra.tool_calls) ?? null,
    function_call: extra.function_call ?? null,
  };
}

/** LangChain's middleware writes in the user's name (a model's summary, for one), and marks that it did. */
export function isInjected(message: JsonObject): boolean {
  return Boolean(objectOf(message.additional_kwargs).lc_source);
}
