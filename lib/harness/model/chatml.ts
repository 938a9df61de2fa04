import { isJsonObject, type Json } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import { modelTurns, type Call, type Message } from "../messages";
import { withoutControlTokens, type Prefill } from "./model";

/** What differs between the models whose turns are ChatML. */
export interface Template {
  /** The system turn's text. `given` is the conversation's own. */
  system(given: string | undefined, tools: readonly ToolDefinition[]): string;
  /** One or more calls, each given as JSON. */
  calls(written: readonly string[]): string;
  /** A result, which goes in the user's turn. */
  result(content: string): string;
  /** What comes before the JSON of a reply's first call. */
  callOpens: string;
}

/** Jinja's `tojson`, which is Python's json.dumps: a space after each comma and colon, and Unicode as it is. */
export function toJson(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(toJson).join(", ")}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}: ${toJson(member)}`);
  return `{${members.join(", ")}}`;
}

function turn(role: string, content: string): string {
  return `<|im_start|>${role}\n${withoutControlTokens(content)}<|im_end|>\n`;
}

function callJson({ name, arguments: args, broken }: Call): string {
  return broken?.source ?? toJson({ name, arguments: args });
}

/** The conversation, up to where the assistant's reply starts. */
export function render(template: Template, messages: readonly Message[], tools: readonly ToolDefinition[]): string {
  const turns = modelTurns(messages);
  const system = turns[0]?.role === "system" ? turns.shift() : undefined;
  let prompt = turn("system", template.system(system?.content, tools));
  let responses: string[] = [];
  for (const [position, message] of turns.entries()) {
    if (message.role === "assistant") {
      const calls = message.calls.length > 0 ? template.calls(message.calls.map(callJson)) : "";
      prompt += turn("assistant", [message.content, calls].filter(Boolean).join("\n"));
    } else if (message.role === "tool") {
      responses.push(template.result(message.content));
      if (turns[position + 1]?.role === "tool") continue;
      prompt += turn("user", responses.join("\n"));
      responses = [];
    } else prompt += turn(message.role, message.content);
  }
  return `${prompt}<|im_start|>assistant\n`;
}

/** It stops before the space that precedes the last argument's value, since that is part of the next token. */
export function replyStart({ callOpens }: Template, prefill: Prefill): string {
  if (prefill === "any call") return callOpens;
  const { name, given, lastArgument } = prefill;
  const whole = toJson({ name, arguments: { ...given, [lastArgument]: null } });
  return `${callOpens}${whole.slice(0, -" null}}".length)}`;
}
