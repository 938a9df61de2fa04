import type { Execution } from "@/lib/contract/execution";
import type { Actor } from "@/lib/contract/history";
import { sameJson } from "@/lib/contract/json";
import type { Revision } from "@/lib/contract/submission";
import { applyRevision } from "@/lib/core/steps/apply-revision";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { actorOf } from "../ledger/append-entry";
import { withLimitsCounted } from "../limits/count-limits";
import { storeMessages, threadOf } from "../messages/chain";
import { presetsFor } from "../presets/presets-for";
import { checkGrowth, checkSize } from "./check-size";
import { findEarlierValues } from "./earlier-values";
import { changesAnything, loadCase, toJudged, type NamedCase } from "./load-case";
import { loadForChange } from "./load-execution";
import { recordChange } from "./record-change";
import { notPending, statusAt, type WholeExecution } from "./stored";
import { findTwins, isRepeat } from "./twins";
import { viewExecution } from "./view-execution";

async function revisedCase(tx: Transaction, execution: WholeExecution, revision: Revision): Promise<NamedCase> {
  const { row } = execution;
  const { messages: earlierMessages, facts, ...rest } = await loadCase(tx, execution);
  const added = revision.messages ?? [];
  const messages = [...earlierMessages, ...added];
  const draft = revision.arguments ?? facts.draft;
  checkSize(draft, messages);
  if (added.length > 0) checkGrowth(messages);
  const conversation = readMessages(messages);
  // A call that is revised into one that was made before is a repeat too.
  const repeat = sameJson(draft, facts.draft)
    ? facts.repeat
    : await isRepeat(tx, await findTwins(tx, row, draft), conversation);
  return {
    ...rest,
    facts: {
      ...facts,
      draft,
      intent: revision.intent ?? facts.intent,
      citations: revision.citations ?? facts.citations,
      arrivals: added.length > 0 ? [...facts.arrivals, { from: earlierMessages.length, at: tx.now }] : facts.arrivals,
      presets: await presetsFor(tx, row),
      earlier: await findEarlierValues(tx, row, draft),
      repeat,
    },
    conversation,
    messagesHash: await storeMessages(tx, threadOf(row), messages),
  };
}

export async function reviseExecution(app: App, agent: Actor, id: string, revision: Revision): Promise<Execution> {
  const revised = await app.transaction(async (tx) => {
    const execution = await loadForChange(tx, agent, id);
    if (execution.row.shadow || statusAt(execution.row, tx.now) !== "pending")
      throw notPending(execution.row, tx.now, "revised");
    const named = await revisedCase(tx, execution, revision);
    const step = await withLimitsCounted(tx, execution.row, named, applyRevision(named, execution.judged));
    if (!changesAnything(execution.judged, step)) return execution;
    return recordChange(tx, execution, { type: "revised", actor: actorOf(agent), judged: toJudged(named, step) });
  });
  return viewExecution(app, revised);
}
