import { ElicitResultSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { hasCode, messageOf } from "@/lib/sdk/client/request-error";
import type { OpenCall } from "../calls/open-calls";
import type { GatewaySettings } from "../settings";
import type { Incoming } from "../upstream/relay";
import { buildForm } from "./build-form";
import { readReplies } from "./read-replies";

const FORM_OPEN_MS = 60 * 60 * 1000;

/**
 * Shows the form and revises the execution with the replies. It may outlast the request that it began in, and it never
 * runs anything: a waiting request, or the retry, sees the new judgement.
 */
export async function askUser(
  settings: GatewaySettings,
  tool: Tool,
  call: OpenCall,
  incoming: Incoming,
): Promise<void> {
  const { client, requester, log } = settings;
  const form = buildForm(tool, call.execution, requester.locale ?? undefined);
  if (!form || call.wasAsked) return;
  call.wasAsked = true;
  // Its own, so that a form which was answered long ago is not cancelled when the call ends.
  const showing = new AbortController();
  call.closeForm = () => showing.abort("The call has been decided.");
  try {
    const request = { method: "elicitation/create", params: form.params } as const;
    const result = await incoming
      .sendRequest(request, ElicitResultSchema, { signal: showing.signal, timeout: FORM_OPEN_MS })
      .finally(() => (call.closeForm = undefined));
    // Dismissed without a choice: the retry shows it again.
    if (result.action === "cancel") call.wasAsked = false;
    const revision = result.action === "accept" ? readReplies(form, call.draft, result) : null;
    if (revision) await client.revise(call.execution.id, revision);
  } catch (error) {
    if (showing.signal.aborted || hasCode(error, "not_pending")) return;
    call.wasAsked = false;
    log(`The form for ${call.execution.id} gave no answers: ${messageOf(error)}`);
  }
}
