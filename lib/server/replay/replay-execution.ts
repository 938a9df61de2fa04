import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Caller } from "@/lib/contract/access";
import type { Replay, ReplayedJudgement } from "@/lib/contract/replay";
import type { Case } from "@/lib/core/case";
import { ENGINE_VERSION } from "@/lib/core/engine";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import { readDefinition } from "../catalogue/read-definition";
import type { Store } from "../db/connection";
import { loadExecution } from "../executions/load-execution";
import { readEntries } from "../executions/read-records";
import { isJudgement, requireWhole, type JudgementRecord } from "../executions/stored";
import { isAuthentic } from "../ledger/is-authentic";
import { hashOfMessages, loadMessages, threadOf } from "../messages/chain";
import { rulesAt } from "../rules/rules-at";
import { replayJudgement } from "./replay-judgement";

/** The case as the judgement read it, clock and all. Null if the stored messages are not the ones that it names. */
async function recordedCase(store: Store, { row, judged }: JudgementRecord): Promise<Case | null> {
  const messages = await loadMessages(store, judged.messages);
  if (hashOfMessages(threadOf(row), messages) !== judged.messages) return null;
  const { provider, tool: name } = row;
  const definition = await readDefinition(store, { provider, name, version: judged.toolVersion });
  return {
    facts: judged.facts,
    tool: definition && { provider, definition },
    conversation: readMessages(messages),
    rules: await rulesAt(store, judged.rulesVersion),
    now: judged.now,
  };
}

/** Judges each judgement's recorded inputs again. Nothing is stored. */
export async function replayExecution(app: App, caller: Caller, id: string): Promise<Replay> {
  const { row } = requireWhole(await loadExecution(app.db, caller, id));
  const judgements: ReplayedJudgement[] = [];
  for (const { entry, record } of await readEntries(app.db, id)) {
    if (!isJudgement(record)) continue;
    const recorded = isAuthentic(app.signer, entry) ? await recordedCase(app.db, record) : null;
    judgements.push({ number: record.row.judgement, ...replayJudgement(record.judged, recorded) });
    await letOthersRun();
  }
  const missing = Math.max(0, row.judgement - judgements.length);
  const same = missing === 0 && judgements.every(({ result }) => result === "same");
  return { engine: ENGINE_VERSION, same, judgements, missing };
}
