import type { Caller } from "@/lib/contract/access";
import type { Replay, ReplayedJudgement } from "@/lib/contract/replay";
import type { Case } from "@/lib/core/case";
import { ENGINE_VERSION } from "@/lib/core/engine";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import { readDefinition } from "../catalogue/read-definition";
import type { Reader } from "../db/connection";
import { loadToShow } from "../executions/load-checked";
import { isJudgement, requireWhole, type JudgementRecord } from "../executions/stored";
import { findEditedVersions } from "../ledger/recorded-versions";
import { findMessages } from "../messages/load-messages";
import { consult } from "../plans/carry-out";
import type { Plan } from "../plans/plan";
import type { View } from "../plans/view";
import { rulesAt } from "../rules/rules-at";
import { replayJudgement } from "./replay-judgement";

/** The case as the judgement read it, clock and all. Null if the stored messages are not the ones that it names. */
async function recordedCase(store: Reader, { row, judged }: JudgementRecord): Promise<Case | null> {
  const messages = await findMessages(store, judged.messages);
  if (!messages) return null;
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

async function replay(view: View, { caller, id }: { caller: Caller; id: string }): Promise<Replay> {
  const checked = await loadToShow(view, caller, id);
  const { row, damaged } = checked;
  if (row.erasedAt !== null) requireWhole(checked);
  const judgements: ReplayedJudgement[] = [];
  for (const record of checked.records.filter(isJudgement)) {
    const edited = await findEditedVersions(view, row, [record.judged]);
    const recorded = edited.length === 0 ? await recordedCase(view, record) : null;
    judgements.push({ number: record.row.judgement, ...replayJudgement(record.judged, recorded) });
  }
  const missing = Math.max(0, row.judgement - judgements.length);
  const same = !damaged && judgements.every(({ result }) => result === "same");
  return { engine: ENGINE_VERSION, same, judgements, missing };
}

export const REPLAY: Plan<{ caller: Caller; id: string }, Replay> = { name: "replay", run: replay };

/** Judges each judgement's recorded inputs again. Nothing is stored. */
export function replayExecution(app: App, caller: Caller, id: string): Promise<Replay> {
  return consult(app, { plan: REPLAY, input: { caller, id }, caller });
}
