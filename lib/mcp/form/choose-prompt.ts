import type { ElicitResult, Tool } from "@modelcontextprotocol/server";
import type { Execution } from "@/lib/contract/execution";
import type { Modes } from "../caller";
import type { OpenCall } from "../calls/open-calls";
import type { GatewaySettings } from "../settings";
import { buildForm } from "./build-form";
import type { Prompt } from "./prompt";
import { readReplies } from "./read-replies";

export interface Asking {
  settings: GatewaySettings;
  tool: Tool;
  call: OpenCall;
  modes: Modes;
}

function offersLink(modes: Modes, execution: Execution): boolean {
  return modes.supportsUrlMode && execution.concernsUser;
}

async function linkPrompt({ settings, modes }: Asking, execution: Execution): Promise<Prompt | null> {
  if (!offersLink(modes, execution)) return null;
  const { url } = await settings.client.userLink(execution.id);
  return { link: { url, message: execution.summary } };
}

/** The link, or else a form. Only a form can ask what the user wants done, so then it comes first. */
export async function firstPrompt(asking: Asking): Promise<Prompt | null> {
  const { settings, tool, call, modes } = asking;
  const { execution } = call;
  const needsForm = !offersLink(modes, execution) || execution.unknowns.includes("intent:action");
  const form =
    modes.supportsFormMode && needsForm && buildForm(tool, execution, settings.requester.locale ?? undefined);
  return form ? { form } : linkPrompt(asking, execution);
}

/** Revises the execution with a form's replies, and gives what to show next. */
export async function promptAfter(asking: Asking, prompt: Prompt, result: ElicitResult): Promise<Prompt | null> {
  const { settings, call } = asking;
  // Dismissed without a choice: the retry shows it again.
  call.wasAsked = result.action !== "cancel";
  if (result.action !== "accept" || "link" in prompt) return null;
  const revision = readReplies(prompt.form, call.draft, result);
  if (revision) call.execution = await settings.client.revise(call.execution.id, revision);
  return linkPrompt(asking, call.execution);
}
