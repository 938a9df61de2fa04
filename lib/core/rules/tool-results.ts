import type { Conversation, ResultBlock } from "@/lib/contract/conversation";
import type { Json } from "@/lib/contract/json";
import type { MessageLocation } from "@/lib/contract/slot";
import { addTo } from "../lookup/text/lazy";
import { rememberByIdentity } from "../remember";

/** What one call gave back. */
export interface ToolResult {
  args: Json;
  result: Json;
  error: boolean;
  location: MessageLocation;
}

/** A rule reads YAML or a table as the text that it is, since its values have no types. */
function isJson(block: ResultBlock): block is ResultBlock & { json: Json } {
  return block.json !== undefined && block.format === undefined;
}

/** By tool, oldest first. One call's result can come in several blocks, and a result with no call is left out. */
export const toolResultsIn = rememberByIdentity((conversation: Conversation): Map<string, ToolResult[]> => {
  const blocksByCall = new Map<number, ResultBlock[]>();
  for (const block of conversation) {
    if (block.kind === "result" && block.call !== null) addTo(blocksByCall, block.call, block);
  }
  const results = new Map<string, ToolResult[]>();
  for (const [position, blocks] of blocksByCall) {
    const call = conversation[position];
    const shown = blocks.findLast(isJson) ?? blocks.at(-1);
    if (call?.kind !== "call" || shown === undefined) continue;
    addTo(results, call.tool, {
      args: call.arguments,
      result: isJson(shown) ? shown.json : shown.text,
      error: blocks.some(({ error }) => error),
      location: { message: shown.message, block: shown.block },
    });
  }
  return results;
});
