import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { camelCased } from "../json/camel-cased";
import { asText, listOf, objectOf, textOf } from "./piece";

// Gemini, Bedrock and A2A give a part no `type`: the key that holds its content says what it is.

const BESIDE_CONTENT = new Set(["kind", "metadata", "partMetadata", "mediaType", "thought", "thoughtSignature"]);
const CODE_TOOL = "code_execution";

/** A Gemini result must be an object, so any other value comes wrapped. */
function geminiResponse(response: Json | undefined): string {
  const [only, ...others] = Object.entries(objectOf(response));
  const isWrapped = only && others.length === 0 && ["result", "output"].includes(only[0]) && !isJsonObject(only[1]);
  return asText(isWrapped ? only[1] : response);
}

function bedrockResult(block: Json): Json {
  return isJsonObject(block) && "json" in block ? { type: "text", text: asText(block.json) } : typedPart(block);
}

/** Text that is marked as a grounding source is a retrieved document. */
function bedrockGuarded({ text }: JsonObject): JsonObject {
  const { text: words = null, qualifiers } = objectOf(text);
  return { type: words === null || listOf(qualifiers).includes("grounding_source") ? "document" : "text", text: words };
}

const READERS = new Map<string, (content: JsonObject) => JsonObject>([
  ["functionCall", ({ id = "", name = "", args = {} }) => ({ type: "tool_use", id, name, input: args })],
  [
    "functionResponse",
    ({ id = "", name = "", response }) => ({
      type: "tool_result",
      tool_use_id: id,
      name,
      content: geminiResponse(response),
    }),
  ],
  ["executableCode", ({ id = "", code = "" }) => ({ type: "tool_use", id, name: CODE_TOOL, input: { code } })],
  [
    "codeExecutionResult",
    ({ id = "", outcome, output = "" }) => ({
      type: "tool_result",
      tool_use_id: id,
      name: CODE_TOOL,
      content: output,
      is_error: outcome !== "OUTCOME_OK",
    }),
  ],
  ["toolUse", ({ toolUseId = "", name = "", input = {} }) => ({ type: "tool_use", id: toolUseId, name, input })],
  [
    "toolResult",
    ({ toolUseId = "", content, status = null }) => ({
      type: "tool_result",
      tool_use_id: toolUseId,
      content: listOf(content).map(bedrockResult),
      status,
    }),
  ],
  ["guardContent", bedrockGuarded],
  [
    "citationsContent",
    ({ content }) => ({
      type: "text",
      text: listOf(content)
        .map((part) => textOf(objectOf(part).text))
        .join(""),
    }),
  ],
  ["reasoningContent", ({ reasoningText }) => ({ type: "reasoning", text: textOf(objectOf(reasoningText).text) })],
]);

/** Gives such a part Anthropic's shape. Any other comes back as it is. */
export function typedPart(original: Json): Json {
  if (!isJsonObject(original) || typeof original.type === "string") return original;
  const part = camelCased(original);
  const keys = Object.keys(part).filter((key) => !BESIDE_CONTENT.has(key));
  for (const key of keys) {
    const read = READERS.get(key);
    if (read) return read(camelCased(objectOf(part[key])));
  }
  // Any other key beside the text, such as a file's name or a page's address, makes it an attachment.
  const type = part.filename ? "file" : (keys.find((key) => key !== "text") ?? "text");
  return { type: part.thought ? "reasoning" : type, text: textOf(part.text) };
}
