import type { JsonObject } from "@/lib/contract/json";
import { goOn } from "@/lib/mcp/go-on";
import type { Requester } from "@/lib/mcp/settings";
import type { ParaafClient } from "@/lib/sdk/client/client";
import { awaitClaim } from "@/lib/sdk/guard/await-claim";
import { explainExecution, returned } from "@/lib/sdk/guard/tell-model";
import { roundedNumber } from "@/lib/sdk/model/annex";
import type { Deadline } from "./fail-closed";
import { findExecution } from "./find-execution";
import type { HookInput } from "./hook-input";
import { qualifiedName } from "./tool-name";
import { readTranscript } from "./transcript/read-transcript";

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
  const submission = {
    ...requester,
    tool: qualifiedName(input.tool_name),
    arguments: input.tool_input,
    conversation: input.session_id,
    messages: input.transcript_path ? await readTranscript(input.transcript_path) : [],
  };
  // With no key, the server gives a retry the execution that is still open.
  const found = await findExecution({ client, submission, idempotencyKey: null, signal });
  const waitSeconds = Math.max(waitUntil - Date.now(), 0) / 1000;
  const { execution, claim } = await awaitClaim(client, found, { waitSeconds, signal });
  if (!claim) {
    const { text } = explainExecution(execution, goOn(execution, { seesChat: true }));
    return { permissionDecision: "deny", permissionDecisionReason: text };
  }
  const { note } = returned(null, "succeeded", execution);
  return {
    permissionDecision: "allow",
    permissionDecisionReason: `Cleared by Paraaf: ${execution.url}`,
    updatedInput: claim.arguments,
    ...(note !== null && { additionalContext: note }),
  };
}
