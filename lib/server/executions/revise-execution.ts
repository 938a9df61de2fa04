import type { Execution } from "@/lib/contract/execution";
import type { Actor } from "@/lib/contract/history";
import { sameJson, type JsonObject } from "@/lib/contract/json";
import type { Revision } from "@/lib/contract/submission";
import { applyRevision } from "@/lib/core/steps/apply-revision";
import { heldIfChanged } from "@/lib/core/steps/held-if-changed";
import { unjudgedIn } from "@/lib/core/twins/unjudged-messages";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import type { View } from "../plans/view";
import { actorOf } from "../ledger/append-entry";
import { threadOf } from "../messages/names";
import { planMessages } from "../messages/plan-messages";
import type { Plan } from "../plans/plan";
import { presetsFor } from "../presets/presets-for";
import { changeExecution, planChange } from "./change-execution";
import { checkGrowth, checkSize } from "./check-size";
import { findEarlierValues } from "./earlier-values";
import { changesAnything, loadCase, toRecorded, type VersionedCase } from "./load-case";
import { loadForChange } from "./load-execution";
import { notPending, statusAt, type WholeExecution } from "./stored";
import { viewExecution } from "./view-execution";
import { withOtherCalls } from "./with-other-calls";

export interface Update extends Revision {
  /** The host's whole conversation, of which what is new is appended. */
  history?: JsonObject[];
  state?: JsonObject;
}

function newIn(history: JsonObject[], judged: VersionedCase, id: string): JsonObject[] {
  const { from, isIntact } = unjudgedIn(readMessages(history), judged.conversation);
  // Whatever a host has rewritten, all before the result that first named the execution was said before it was made.
  const heardAt = isIntact ? -1 : history.findIndex((message) => JSON.stringify(message).includes(id));
  return history.slice(Math.max(from, heardAt));
}

async function revisedCase(view: View, execution: WholeExecution, update: Update): Promise<VersionedCase> {
  const { row } = execution;
  const { messages: earlierMessages, ...named } = await loadCase(view, execution);
  const { facts } = named;
  const added = [...(update.history ? newIn(update.history, named, row.id) : []), ...(update.messages ?? [])];
  const messages = [...earlierMessages, ...added];
  const draft = update.arguments ?? facts.draft;
  checkSize(draft, messages);
  if (added.length > 0) checkGrowth(messages);
  return {
    ...named,
    facts: {
      ...facts,
      draft,
      intent: update.intent ?? facts.intent,
      citations: update.citations ?? facts.citations,
      state: update.state ?? facts.state,
      arrivals: added.length > 0 ? [...facts.arrivals, { from: earlierMessages.length, at: view.now }] : facts.arrivals,
      // A preset that was saved since never changes a call that is already cleared.
      presets: row.status === "cleared" ? facts.presets : await presetsFor(view, row),
      earlier: await findEarlierValues(view, row, draft),
      repeat: facts.repeat && sameJson(draft, facts.draft),
    },
    conversation: added.length > 0 ? readMessages(messages) : named.conversation,
    messagesHash: added.length > 0 ? await planMessages(view, threadOf(row), messages) : named.messagesHash,
  };
}

/** For an execution that is open. Records nothing if nothing changes. */
export async function revise(
  view: View,
  agent: Actor,
  execution: WholeExecution,
  update: Update,
): Promise<WholeExecution> {
  const named = await revisedCase(view, execution, update);
  const revised = heldIfChanged(named, execution.judged, applyRevision(named, execution.judged));
  const step = await withOtherCalls(view, execution.row, named, revised);
  if (!changesAnything(execution.judged, step)) return execution;
  return planChange(view, execution, { type: "revised", actor: actorOf(agent), judged: toRecorded(named, step) });
}

export const REVISE: Plan<{ agent: Actor; id: string; revision: Revision }, { execution: WholeExecution }> = {
  name: "revise",
  async run(view, { agent, id, revision }) {
    const execution = await loadForChange(view, agent, id);
    if (execution.row.shadow || statusAt(execution.row, view.now) !== "pending")
      throw notPending(execution.row, view.now, "revised");
    return { execution: await revise(view, agent, execution, revision) };
  },
};

export async function reviseExecution(app: App, agent: Actor, id: string, revision: Revision): Promise<Execution> {
  const { execution } = await changeExecution(app, { plan: REVISE, input: { agent, id, revision }, caller: agent });
  return viewExecution(app, execution);
}
