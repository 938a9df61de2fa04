import type { JsonObject } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Call, Message } from "../messages";

/** How a reply starts: as a call, or as a certain call up to the value of its last argument. */
export type Prefill = "any call" | { name: string; given: JsonObject; lastArgument: string };

export interface Prompt {
  messages: readonly Message[];
  tools: readonly ToolDefinition[];
  temperature: number;
  /** Only a raw model can be made to go on from it. */
  prefill?: Prefill;
}

export interface Reply {
  text: string;
  /** An id may be empty, or stand twice. */
  calls: Call[];
  /** It reached the token limit. */
  isCutOff: boolean;
  /** As the server counts them, if it does. */
  tokens?: { read: number; written: number };
}

export type Model = (prompt: Prompt) => Promise<Reply>;

export function functionOf({ name, description = "", inputSchema }: ToolDefinition): JsonObject {
  return { type: "function", function: { name, description, parameters: inputSchema } };
}

/** A server reads such a token in any text as the start or end of a turn, so a model could speak as the user. */
export function withoutControlTokens(text: string): string {
  return text.replace(/<\|(?=\w{1,40}\|>)/g, "< |");
}
