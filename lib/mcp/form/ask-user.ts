// Asking never runs anything: a waiting request, or the retry, sees the new judgement.
import { inputRequired, isSpecType, type ElicitResult, type InputRequiredResult } from "@modelcontextprotocol/server";
import { hasCode, messageOf } from "@/lib/sdk/client/request-error";
import type { Incoming } from "../caller";
import type { OpenCall } from "../calls/open-calls";
import { firstPrompt, promptAfter, type Asking } from "./choose-prompt";
import type { Prompt } from "./prompt";

const FORM_OPEN_MS = 60 * 60 * 1000;

function giveUp({ settings, call }: Asking, error: unknown): null {
  if (hasCode(error, "not_pending")) return null;
  call.wasAsked = false;
  // A client's error may quote the link.
  settings.log(`The form for ${call.execution.id} gave no answers: ${messageOf(error).replace(/#\S+/g, "#")}`);
  return null;
}

async function elicit(call: OpenCall, incoming: Incoming, prompt: Prompt): Promise<ElicitResult | null> {
  const params =
    "form" in prompt ? prompt.form.params : { mode: "url", elicitationId: crypto.randomUUID(), ...prompt.link };
  // Its own, so that a form which was answered long ago is not cancelled when the call ends.
  const showing = new AbortController();
  call.closeForm = () => showing.abort("The call has been decided.");
  try {
    const options = { signal: showing.signal, timeout: FORM_OPEN_MS };
    return await incoming.send({ method: "elicitation/create", params }, options);
  } catch (error) {
    if (showing.signal.aborted) return null;
    throw error;
  } finally {
    call.closeForm = undefined;
  }
}

/** Asks an older client, by requests of the gateway's own. This may outlast the call's request. */
export async function askByRequest(asking: Asking, incoming: Incoming): Promise<void> {
  const { call } = asking;
  if (call.wasAsked) return;
  call.wasAsked = true;
  try {
    let prompt = await firstPrompt(asking);
    call.wasAsked = prompt !== null;
    while (prompt) {
      const result = await elicit(call, incoming, prompt);
      prompt = result && (await promptAfter(asking, prompt, result));
    }
  } catch (error) {
    giveUp(asking, error);
  }
}

/** A reply counts only under the key that this call's prompt was given, and only once. */
async function nextPrompt(asking: Asking, { inputResponses }: Incoming): Promise<Prompt | null> {
  const { shown, wasAsked } = asking.call;
  asking.call.shown = undefined;
  const reply = shown && inputResponses?.[shown.key];
  if (shown && isSpecType.ElicitResult(reply)) return promptAfter(asking, shown.prompt, reply as ElicitResult);
  return shown?.prompt ?? (wasAsked ? null : firstPrompt(asking));
}

/** Asks a modern client, which sends the same call again with the reply. Null: there is nothing more to ask. */
export async function askByResult(asking: Asking, incoming: Incoming): Promise<InputRequiredResult | null> {
  const { call } = asking;
  const earlier = call.shown;
  const prompt = await nextPrompt(asking, incoming).catch((error: unknown) => giveUp(asking, error));
  if (!prompt) return null;
  call.shown = earlier?.prompt === prompt ? earlier : { key: crypto.randomUUID(), prompt };
  const request = "form" in prompt ? inputRequired.elicit(prompt.form.params) : inputRequired.elicitUrl(prompt.link);
  return inputRequired({ inputRequests: { [call.shown.key]: request } });
}
