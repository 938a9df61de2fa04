import type { JsonObject } from "@/lib/contract/json";
import type { Case, Step } from "@/lib/core/case";
import { ENGINE_VERSION } from "@/lib/core/engine";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { toolOf, type AcceptedTool } from "../catalogue/settings";
import type { View } from "../plans/view";
import { messagesIn } from "../messages/plan-messages";
import { presetsFor } from "../presets/presets-for";
import type { RecordedJudgement, WholeExecution } from "./stored";

/** A case, with the names under which a judgement records its larger parts. */
export interface VersionedCase extends Case {
  tool: AcceptedTool | null;
  now: string;
  rulesVersion: number;
  messagesHash: string | null;
}

export function toRecorded(named: VersionedCase, step: Step): RecordedJudgement {
  const { messagesHash, tool, rulesVersion, now } = named;
  return {
    ...step,
    messages: messagesHash,
    toolVersion: tool?.version ?? null,
    rulesVersion,
    engine: ENGINE_VERSION,
    now,
  };
}

export function changesAnything(before: Step, after: Step): boolean {
  return JSON.stringify([before.facts, before.judgement]) !== JSON.stringify([after.facts, after.judgement]);
}

/**
 * The execution's case under the tools and rules of this moment. A preset that was withdrawn drops out. A new one
 * comes in only with a revision, so that it never changes a call behind a reviewer's back.
 */
export async function loadCase(
  view: View,
  { row, judged }: WholeExecution,
): Promise<VersionedCase & { messages: JsonObject[] }> {
  const { settings } = view;
  const messages = await messagesIn(view, judged.messages);
  const inForce = new Set((await presetsFor(view, row)).map(({ id }) => id));
  return {
    facts: { ...judged.facts, presets: judged.facts.presets.filter(({ id }) => inForce.has(id)) },
    tool: toolOf(settings, row.provider, row.tool),
    conversation: readMessages(messages),
    rules: settings.rules,
    now: view.now,
    rulesVersion: settings.rulesVersion,
    messagesHash: judged.messages,
    messages,
  };
}
