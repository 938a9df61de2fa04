import type { Caller } from "@/lib/contract/access";
import type { Explanation } from "@/lib/contract/explanation";
import { isRead } from "@/lib/contract/holding";
import { describeFields } from "@/lib/core/checklist/describe-fields";
import type { App } from "../app";
import { readJudgedDefinition } from "../catalogue/read-definition";
import { loadExecution } from "../executions/load-execution";
import { viewEvent } from "../executions/read-history";
import { readEntries, type ExecutionEntry } from "../executions/read-records";
import { isJudgement, parseRecord, type JudgementRecord } from "../executions/stored";
import { viewExecution } from "../executions/view-execution";
import { ERASED } from "../ledger/read-chain";
import { findHolds } from "./find-holds";
import { rulesInForce } from "./rules-in-force";
import { stagesOf } from "./stages";

function findingOf(records: readonly JudgementRecord[]): Explanation["finding"] {
  const judgements = records.map(({ judged }) => judged.judgement);
  const newest = judgements.at(-1);
  if (newest === undefined) return "erased";
  if (judgements.some(({ verdict }) => verdict === "pending")) return "queued";
  if (newest.verdict === "blocked") return "blocked";
  return isRead(newest) ? "read" : "cleared";
}

/** An entry outlives its record, so an erased execution still says what happened and when. */
function eventOf({ entry, record }: ExecutionEntry): Explanation["events"][number] {
  const type = entry.kind.slice("execution.".length);
  if (record === null) return { type, at: entry.at, entry: entry.seq, actor: null };
  const { at, actor, comment } = viewEvent(record);
  // An expiry is recorded a little after the instant at which it became true.
  return { type, at: type === "expired" ? at : entry.at, entry: entry.seq, actor, comment };
}

/** The erasure's own entry is of another kind than the execution's, and keeps who did it. */
async function erasuresOf({ db }: App, id: string): Promise<Explanation["events"]> {
  const entries = await db.prisma.ledgerEntry.findMany({
    where: { subject: id, kind: ERASED },
    include: { record: true },
  });
  return entries.map(({ seq, at, record }) => ({
    type: "erased",
    at,
    entry: seq,
    actor: parseRecord(record?.content)?.actor ?? null,
  }));
}

/** All from the ledger's records, so it says what was known then, whatever has changed since. */
export async function explainExecution(app: App, caller: Caller, id: string): Promise<Explanation> {
  const stored = await loadExecution(app.db, caller, id);
  // A change that lands between the two reads is left out, so that the parts agree.
  const entries = (await readEntries(app.db, id)).filter(({ entry }) => entry.seq <= stored.row.lastSeq);
  const records = entries.map(({ record }) => record).filter(isJudgement);
  const slots = records.flatMap(({ judged }) => judged.judgement.slots);
  const { judged } = stored;
  const definition = await readJudgedDefinition(app.db, stored);
  return {
    execution: viewExecution(app, stored, caller),
    finding: findingOf(records),
    stages: records.length > 0 ? stagesOf(slots) : [],
    holds: findHolds(records),
    fields: definition && judged ? describeFields(definition, judged) : {},
    approvals: judged?.facts.approvals.map(({ holdsFor, ...approval }) => approval) ?? [],
    rules: await rulesInForce(app.db, records),
    toolVersion: judged?.toolVersion ?? null,
    events: [...entries.map(eventOf), ...(await erasuresOf(app, id))].sort((a, b) => a.entry - b.entry),
    erasedAt: stored.row.erasedAt,
  };
}
