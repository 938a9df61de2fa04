import type { Caller } from "@/lib/contract/access";
import type { ApprovalView, Cause, ExecutionEvent, History, JudgementView } from "@/lib/contract/history";
import type { Json } from "@/lib/contract/json";
import type { App } from "../app";
import { readReveals } from "../secrets/reveals";
import { loadExecution } from "./load-execution";
import { readRecords } from "./read-records";
import type { ExecutionRecord } from "./stored";
import { viewSlots } from "./view-execution";

function viewJudgement({ type, row, judged }: ExecutionRecord, caller: Caller): JudgementView[] {
  if (!judged) return [];
  const { verdict, slots, digest, rules, arguments: args } = judged.judgement;
  const { toolVersion, rulesVersion, engine, now } = judged;
  const cause = type as Cause;
  return [
    {
      number: row.judgement,
      at: now,
      cause,
      verdict,
      slots: viewSlots(slots, caller),
      arguments: args,
      digest,
      toolVersion,
      rulesVersion,
      rules,
      engine,
    },
  ];
}

export function viewEvent({ type, actor, row, comment, rejection }: ExecutionRecord): ExecutionEvent {
  const at = type === "expired" ? (row.expiresAt ?? row.updatedAt) : row.updatedAt;
  const said = [rejection?.reason, comment].filter(Boolean).join("\n") || undefined;
  return { type, at, actor, entry: row.lastSeq, judgement: row.judgement, comment: said };
}

async function readApprovals(app: App, executionId: string): Promise<ApprovalView[]> {
  const rows = await app.db.prisma.approval.findMany({ where: { executionId }, orderBy: { position: "asc" } });
  return rows.map(({ slot, value, by, at, voidedAt, kind, adoptedDraft }) => ({
    slot: JSON.parse(slot) as string,
    value: JSON.parse(value) as Json,
    by,
    at,
    voidedAt,
    kind: kind as ApprovalView["kind"],
    adoptedDraft: adoptedDraft || undefined,
  }));
}

export async function readHistory(app: App, caller: Caller, id: string): Promise<History> {
  await loadExecution(app.db, caller, id);
  const records = await readRecords(app.db, id);
  return {
    judgements: records.flatMap((record) => viewJudgement(record, caller)),
    approvals: await readApprovals(app, id),
    events: [...records.map(viewEvent), ...(await readReveals(app.db, id))].sort((a, b) => a.entry - b.entry),
  };
}
