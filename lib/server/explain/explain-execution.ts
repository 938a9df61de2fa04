import type { Caller } from "@/lib/contract/access";
import type { Explanation } from "@/lib/contract/explanation";
import { isRead } from "@/lib/contract/holding";
import { describeFields } from "@/lib/core/checklist/describe-fields";
import type { App } from "../app";
import { loadToShow, type CheckedExecution, type ExecutionEntry } from "../executions/load-checked";
import { viewEvent } from "../executions/read-history";
import { isJudgement } from "../executions/stored";
import { viewExecution } from "../executions/view-execution";
import { checking } from "../ledger/is-authentic";
import { findEditedVersions, recordedTool } from "../ledger/recorded-versions";
import { readReveals } from "../secrets/reveals";
import { findHolds } from "./find-holds";
import { rulesInForce } from "./rules-in-force";
import { stagesOf } from "./stages";

function findingOf({ row, judged, records }: CheckedExecution): Explanation["finding"] {
  if (!judged) return row.erasedAt === null ? "damaged" : "erased";
  if (records.some((record) => record.judged?.judgement.verdict === "pending")) return "queued";
  if (judged.judgement.verdict === "blocked") return "blocked";
  return isRead(judged.judgement) ? "read" : "cleared";
}

/** An entry outlives its record, so an erased execution still says what happened and when. */
function eventOf({ entry, record }: ExecutionEntry): Explanation["events"][number] {
  const type = entry.kind.slice(entry.kind.indexOf(".") + 1);
  if (record === null) return { type, at: entry.at, entry: entry.seq, actor: null };
  const { at, actor, comment } = viewEvent(record);
  // An expiry is recorded a little after the instant at which it became true.
  return { type, at: type === "expired" ? at : entry.at, entry: entry.seq, actor, comment };
}

/** All from the ledger's records, so it says what was known then, whatever has changed or been edited since. */
export async function explainExecution(app: App, caller: Caller, id: string): Promise<Explanation> {
  const store = checking(app);
  const checked = await loadToShow(store, caller, id);
  const { row, judged } = checked;
  const records = checked.records.filter(isJudgement);
  const judgements = records.map((record) => record.judged);
  const slots = judgements.flatMap(({ judgement }) => judgement.slots);
  const { recorded: definition } = await recordedTool(store, row, judged?.toolVersion ?? null);
  const reveals = (await readReveals(store, id)).map(({ type, at, entry, actor }) => ({ type, at, entry, actor }));
  return {
    execution: viewExecution(app, checked, caller),
    finding: findingOf(checked),
    discrepancies: [...checked.discrepancies, ...(await findEditedVersions(store, row, judgements))],
    draft: judged?.facts.draft ?? {},
    stages: judged ? stagesOf(slots) : [],
    holds: judged ? findHolds(records) : [],
    fields: definition && judged ? describeFields(definition, judged) : {},
    approvals: judgements.at(-1)?.facts.approvals.map(({ holdsFor, ...approval }) => approval) ?? [],
    rules: await rulesInForce(store, records),
    toolVersion: judged?.toolVersion ?? null,
    events: [...checked.entries.map(eventOf), ...reveals].sort((a, b) => a.entry - b.entry),
    erasedAt: row.erasedAt,
  };
}
