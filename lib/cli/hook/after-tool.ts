import { isJsonObject, sameJson, type Json } from "@/lib/contract/json";
import type { OutcomeReport } from "@/lib/contract/submission";
import { storable, textBlocks } from "@/lib/mcp/message-log";
import type { ParaafClient } from "@/lib/sdk/client/client";
import { report } from "@/lib/sdk/guard/run-once";
import type { HookInput } from "./hook-input";
import { qualifiedName } from "./tool-name";

function withoutFiles(response: Json): Json {
  const isBlocks = Array.isArray(response) && response.every((block) => isJsonObject(block) && "type" in block);
  return isBlocks ? textBlocks(response) : response;
}

function outcomeOf({ hook_event_name: event, tool_response: response = null, error = "" }: HookInput): OutcomeReport {
  if (event === "PostToolUseFailure") return { status: "failed", result: storable(error) };
  const failed = isJsonObject(response) && (response.isError ?? response.is_error ?? response.interrupted) === true;
  return { status: failed ? "failed" : "succeeded", result: storable(withoutFiles(response)) };
}

/** The hook keeps nothing between its runs, so the execution is found by the arguments that it released. */
export async function afterTool(client: ParaafClient, input: HookInput, signal: AbortSignal): Promise<void> {
  const filter = { tool: qualifiedName(input.tool_name), conversation: input.session_id, limit: 200 };
  const { items } = await client.list({ ...filter, status: "running" }, { signal });
  const execution = items.find((running) => sameJson(running.arguments, input.tool_input));
  if (!execution) throw new Error("No running execution has these arguments. Does another hook change them?");
  await report(client, execution.id, outcomeOf(input));
}
