import { isJsonObject, type Json } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import { modelTurns, type Call, type Message } from "../messages";
import { functionOf, withoutControlTokens } from "./model";
import { CALL_OPENS } from "./read-calls";

// The model was trained on exactly these words and this spacing.
const DEFAULT_SYSTEM = "You are Qwen, created by Alibaba Cloud. You are a helpful assistant.";
const BEFORE_TOOLS = [
  "# Tools",
  "You may call one or more functions to assist with the user query.",
  "You are provided with function signatures within <tools></tools> XML tags:\n<tools>",
].join("\n\n");
const AFTER_TOOLS = [
  "</tools>\n",
  "For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:",
  '<tool_call>\n{"name": <function-name>, "arguments": <args-json-object>}\n</tool_call>',
].join("\n");

/** The template's `tojson`, which is Python's json.dumps: a space after each comma and colon, and Unicode as it is. */
function toJson(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(toJson).join(", ")}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}: ${toJson(member)}`);
  return `{${members.join(", ")}}`;
}

function turn(role: string, content: string): string {
  return `<|im_start|>${role}\n${withoutControlTokens(content)}<|im_end|>\n`;
}

function callText({ name, arguments: args, broken }: Call): string {
  return `${CALL_OPENS}\n${broken?.source ?? toJson({ name, arguments: args })}\n</tool_call>`;
}

/** Results stand in the user's turn and may quote the model, so none may close its own tag. */
function responseText(content: string): string {
  return `<tool_response>\n${content.replaceAll("</tool_response>", "< /tool_response>")}\n</tool_response>`;
}

function systemTurn(system: string, tools: readonly ToolDefinition[]): string {
  if (tools.length === 0) return turn("system", system);
  const signatures = tools.map((tool) => toJson(functionOf(tool)));
  return turn("system", [`${system}\n\n${BEFORE_TOOLS}`, ...signatures, AFTER_TOOLS].join("\n"));
}

/** The Qwen 2.5 chat template, up to where the assistant's reply starts. */
export function renderQwen(messages: readonly Message[], tools: readonly ToolDefinition[]): string {
  const turns = modelTurns(messages);
  const system = turns[0]?.role === "system" ? turns.shift() : undefined;
  let prompt = systemTurn(system?.content ?? DEFAULT_SYSTEM, tools);
  let responses: string[] = [];
  for (const [position, message] of turns.entries()) {
    if (message.role === "assistant") {
      prompt += turn("assistant", [message.content, ...message.calls.map(callText)].filter(Boolean).join("\n"));
    } else if (message.role === "tool") {
      responses.push(responseText(message.content));
      if (turns[position + 1]?.role === "tool") continue;
      prompt += turn("user", responses.join("\n"));
      responses = [];
    } else prompt += turn(message.role, message.content);
  }
  return `${prompt}<|im_start|>assistant\n`;
}

/** How a reply starts that must be a call. */
export const ANY_CALL = `${CALL_OPENS}\n`;

/** A call up to the value of its last argument. It stops before the space, which is part of the next token. */
export function callUpTo(name: string, given: Record<string, Json>, lastArgument: string): string {
  const whole = toJson({ name, arguments: { ...given, [lastArgument]: null } });
  return `${ANY_CALL}${whole.slice(0, -" null}}".length)}`;
}
