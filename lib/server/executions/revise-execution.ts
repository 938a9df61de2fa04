import type { Execution } from "@/lib/contract/execution";
import type { Actor } from "@/lib/contract/history";
import { sameJson, type JsonObject } from "@/lib/contract/json";
import type { Revision } from "@/lib/contract/submission";
import { applyRevision } from "@/lib/core/steps/apply-revision";
import { unjudgedIn } from "@/lib/core/twins/unjudged-messages";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { actorOf } from "../ledger/append-entry";
import { storeMessages, threadOf } from "../messages/chain";
import { presetsFor } from "../presets/presets-for";
import { checkGrowth, checkSize } from "./check-size";
import { findEarlierValues } from "./earlier-values";
import { changesAnything, loadCase, toJudged, type NamedCase } from "./load-case";
import { loadForChange } from "./load-execution";
import { recordChange } from "./record-change";
import { notPending, statusAt, type WholeExecution } from "./stored";
import { viewExecution } from "./view-execution";
import { withOtherCalls } from "./with-other-calls";

export interface Update extends Revision {
  /** The host's whole conversation, of which what is new is appended. */
  history?: JsonObject[];
  state?: JsonObject;
}

function newIn(history: JsonObject[], judged: NamedCase, id: string): JsonObject[] {
  const { from, isIntact } = unjudgedIn(readMessages(history), judged.conversation);
  // Whatever a host has rewritten, all before the result that first named the execution was said before it was made.
  const heardAt = isIntact ? -1 : history.findIndex((message) => JSON.stringify(message).includes(id));
  return history.slice(Math.max(from, heardAt));
}

async function revisedCase(tx: Transaction, execution: WholeExecution, update: Update): Promise<NamedCase> {
  const { row } = execution;
  const { messages: earlierMessages, ...named } = await loadCase(tx, execution);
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
      arrivals: added.length > 0 ? [...facts.arrivals, { from: earlierMessages.length, at: tx.now }] : facts.arrivals,
      // A preset that was saved since never changes a call that is already cleared.
      presets: row.status === "cleared" ? facts.presets : await presetsFor(tx, row),
      earlier: await findEarlierValues(tx, row, draft),
      repeat: facts.repeat && sameJson(draft, facts.draft),
    },
    conversation: readMessages(messages),
    messagesHash: await storeMessages(tx, threadOf(row), messages),
  };
}

/** For an execution that is open. Records nothing if nothing changes. */
export async function revise(
  tx: Transaction,
  agent: Actor,
  execution: WholeExecution,
  update: Update,
): Promise<WholeExecution> {
  const named = await revisedCase(tx, execution, update);
  const step = await withOtherCalls(tx, execution.row, named, applyRevision(named, execution.judged));
  if (!changesAnything(execution.judged, step)) return execution;
  return recordChange(tx, execution, { type: "revised", actor: actorOf(agent), judged: toJudged(named, step) });
}

export async function reviseExecution(app: App, agent: Actor, id: string, revision: Revision): Promise<Execution> {
  const revised = await app.transaction(async (tx) => {
    const execution = await loadForChange(tx, agent, id);
    if (execution.row.shadow || statusAt(execution.row, tx.now) !== "pending")
      throw notPending(execution.row, tx.now, "revised");
    return revise(tx, agent, execution, revision);
  });
  return viewExecution(app, revised);
}
