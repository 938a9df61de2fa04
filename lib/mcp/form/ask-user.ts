import {
  ElicitResultSchema,
  type ClientCapabilities,
  type ElicitRequestParams,
  type ElicitResult,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { hasCode, messageOf } from "@/lib/sdk/client/request-error";
import type { OpenCall } from "../calls/open-calls";
import type { GatewaySettings } from "../settings";
import type { Incoming } from "../upstream/relay";
import { buildForm } from "./build-form";
import { readReplies } from "./read-replies";

const FORM_OPEN_MS = 60 * 60 * 1000;

/** The ways in which the client can ask its user. */
export type Modes = ClientCapabilities["elicitation"];

async function elicit(call: OpenCall, incoming: Incoming, params: ElicitRequestParams): Promise<ElicitResult | null> {
  // Its own, so that a form which was answered long ago is not cancelled when the call ends.
  const showing = new AbortController();
  call.closeForm = () => showing.abort("The call has been decided.");
  try {
    const options = { signal: showing.signal, timeout: FORM_OPEN_MS };
    const result = await incoming.sendRequest({ method: "elicitation/create", params }, ElicitResultSchema, options);
    // Dismissed without a choice: the retry shows it again.
    if (result.action === "cancel") call.wasAsked = false;
    return result;
  } catch (error) {
    if (showing.signal.aborted) return null;
    throw error;
  } finally {
    call.closeForm = undefined;
  }
}

/**
 * Offers the link to the user's page, or else shows a form and revises the execution with the replies. Only a form can
 * ask what the user wants done, so then it comes first. This may outlast the request that it began in, and it never
 * runs anything: a waiting request, or the retry, sees the new judgement.
 */
export async function askUser(
  { client, requester, log }: GatewaySettings,
  tool: Tool,
  call: OpenCall,
  incoming: Incoming,
  modes: Modes,
): Promise<void> {
  let { execution } = call;
  const offersLink = (): boolean => modes?.url !== undefined && execution.concernsUser;
  const needsForm = !offersLink() || execution.unknowns.includes("intent:action");
  const form = modes?.form && needsForm ? buildForm(tool, execution, requester.locale ?? undefined) : null;
  if (call.wasAsked || (!form && !offersLink())) return;
  call.wasAsked = true;
  try {
    if (form) {
      const result = await elicit(call, incoming, form.params);
      if (result?.action !== "accept") return;
      const revision = readReplies(form, call.draft, result);
      if (revision) execution = await client.revise(execution.id, revision);
    }
    if (!offersLink()) return;
    const { url } = await client.userLink(execution.id);
    await elicit(call, incoming, { mode: "url", elicitationId: crypto.randomUUID(), url, message: execution.summary });
  } catch (error) {
    if (hasCode(error, "not_pending")) return;
    call.wasAsked = false;
    // A client's error may quote the link.
    log(`The form for ${execution.id} gave no answers: ${messageOf(error).replace(/#\S+/g, "#")}`);
  }
}
