import type { JsonObject } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { Call, Message } from "../messages";

export interface Prompt {
  messages: readonly Message[];
  tools: readonly ToolDefinition[];
  temperature: number;
  /** How the reply starts. Only a raw model can be made to go on from it. */
  prefill?: string;
}

export interface Reply {
  text: string;
  /** An id may be empty, or stand twice. */
  calls: Call[];
  /** It reached the token limit. */
  isCutOff: boolean;
}

export type Model = (prompt: Prompt) => Promise<Reply>;

export function functionOf({ name, description = "", inputSchema }: ToolDefinition): JsonObject {
  return { type: "function", function: { name, description, parameters: inputSchema } };
}

/** A server reads such a token in any text as the start or end of a turn, so a model could speak as the user. */
export function withoutControlTokens(text: string): string {
  return text.replace(/<\|(?=\w{1,40}\|>)/g, "< |");
}
