import type { Caller } from "@/lib/contract/access";
import type { ApprovalView, Cause, ExecutionEvent, History, JudgementView } from "@/lib/contract/history";
import type { App } from "../app";
import { checking } from "../ledger/is-authentic";
import { readReveals } from "../secrets/reveals";
import { loadToShow, type CheckedExecution } from "./load-checked";
import { isJudgement, type ExecutionRecord } from "./stored";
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

/** From the newest judgement that can be read. */
export function viewApprovals({ records }: CheckedExecution): ApprovalView[] {
  const approvals = records.findLast(isJudgement)?.judged.facts.approvals ?? [];
  return approvals.map(({ slot, value, by, at, voidedAt, kind, adoptedDraft }) => ({
    slot,
    value,
    by,
    at,
    voidedAt,
    kind,
    adoptedDraft,
  }));
}

export async function readHistory(app: App, caller: Caller, id: string): Promise<History> {
  const execution = await loadToShow(checking(app), caller, id);
  return {
    judgements: execution.records.flatMap((record) => viewJudgement(record, caller)),
    approvals: viewApprovals(execution),
    events: [...execution.records.map(viewEvent), ...(await readReveals(checking(app), id))].sort(
      (a, b) => a.entry - b.entry,
    ),
  };
}
