import type { JsonObject } from "@/lib/contract/json";
import { goOn } from "@/lib/mcp/go-on";
import type { Requester } from "@/lib/mcp/settings";
import type { ParaafClient } from "@/lib/sdk/client/client";
import { awaitClaim } from "@/lib/sdk/guard/await-claim";
import { changeNote, explainExecution } from "@/lib/sdk/guard/tell-model";
import { roundedNumber } from "@/lib/sdk/model/annex";
import type { Deadline } from "./fail-closed";
import type { HookInput } from "./hook-input";
import { qualifiedName } from "./tool-name";
import { readTranscript } from "./transcript/read-transcript";
import { workspaceOf } from "./workspace";

interface Decision {
  permissionDecision: "allow" | "deny";
  permissionDecisionReason: string;
  updatedInput?: JsonObject;
  additionalContext?: string;
}

/** Allows only what it has claimed, and with the claimed arguments. */
export async function beforeTool(
  client: ParaafClient,
  input: HookInput,
  requester: Requester,
  { waitUntil, signal }: Deadline,
): Promise<Decision> {
  const fault = roundedNumber(input.tool_input);
  if (fault) throw new Error(fault);
  const transcript = async (): Promise<JsonObject[]> =>
    input.transcript_path ? readTranscript(input.transcript_path, input.agent_id) : [];
  const call = {
    ...requester,
    tool: qualifiedName(input.tool_name),
    arguments: input.tool_input,
    conversation: input.session_id,
    state: workspaceOf(input),
    messages: await transcript(),
  };
  const found = await client.call(call, { signal });
  const waitSeconds = Math.max(waitUntil - performance.now(), 0) / 1000;
  // While the call waits, the user can type.
  const newestMessages = found.status === "pending" || found.notBefore !== null ? transcript : undefined;
  const { execution, claim } = await awaitClaim(client, found, { waitSeconds, newestMessages, signal });
  if (!claim) {
    const { text } = explainExecution(execution, goOn(execution, { seesChat: true }));
    return { permissionDecision: "deny", permissionDecisionReason: text };
  }
  const note = changeNote(execution);
  return {
    permissionDecision: "allow",
    permissionDecisionReason: `Cleared by Paraaf: ${execution.url}`,
    updatedInput: claim.arguments,
    ...(note !== null && { additionalContext: note }),
  };
}
