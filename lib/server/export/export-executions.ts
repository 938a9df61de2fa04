import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Caller } from "@/lib/contract/access";
import type { Exported, ExportQuery } from "@/lib/contract/export";
import { holdingReasons, holdingSlots } from "@/lib/contract/holding";
import type { App } from "../app";
import { findExecutions } from "../executions/list-executions";
import { parseRecord, type RecordedJudgement, type StoredExecution } from "../executions/stored";
import { viewExecution } from "../executions/view-execution";
import { CSV_HEAD, csvLines } from "./csv";

const AT_A_TIME = 200;

const FORMATS = {
  csv: { contentType: "text/csv; charset=utf-8", head: CSV_HEAD, lines: csvLines },
  jsonl: {
    contentType: "application/x-ndjson",
    head: "",
    lines: (executions: readonly Exported[]) => executions.map((each) => `${JSON.stringify(each)}\n`).join(""),
  },
};

/** By the execution's first ledger entry, for those that have been judged again since. */
async function firstJudgements(
  { db }: App,
  page: StoredExecution[],
): Promise<Map<number, RecordedJudgement | undefined>> {
  const seqs = page.filter(({ row }) => row.judgement > 1).map(({ row }) => row.seq);
  const records = await db.prisma.ledgerRecord.findMany({ where: { seq: { in: seqs } } });
  return new Map(records.map(({ seq, content }) => [seq, parseRecord(content)?.judged]));
}

function toExported(app: App, caller: Caller, stored: StoredExecution, first: RecordedJudgement | null): Exported {
  const { questions, feedback, summary, ...execution } = viewExecution(app, stored, caller);
  const { judged } = stored;
  const holding = first ? holdingSlots(first.judgement) : [];
  return {
    ...execution,
    rulesVersion: judged?.rulesVersion ?? null,
    rules: judged?.judgement.rules ?? [],
    heldFor: holding.flatMap((slot) => holdingReasons(slot).map((reason) => ({ slot: slot.id, ...reason }))),
    approvals: judged?.facts.approvals.map(({ holdsFor, groups, ...approval }) => approval) ?? [],
  };
}

/** One page is in memory at a time, and the next is read only once the client has taken it. */
async function* chunksOf(app: App, caller: Caller, { format, ...query }: ExportQuery): AsyncGenerator<string> {
  const { head, lines } = FORMATS[format];
  yield head;
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await findExecutions(app, caller, { ...query, limit: AT_A_TIME, cursor });
    const first = await firstJudgements(app, items);
    yield lines(items.map((stored) => toExported(app, caller, stored, first.get(stored.row.seq) ?? stored.judged)));
    cursor = nextCursor ?? undefined;
    // SQLite answers without ever giving the event loop a turn.
    await letOthersRun();
  } while (cursor !== undefined);
}

export function exportExecutions(
  app: App,
  caller: Caller,
  query: ExportQuery,
): { contentType: string; chunks: AsyncIterable<string>; fileName: string } {
  return {
    contentType: FORMATS[query.format].contentType,
    chunks: chunksOf(app, caller, query),
    fileName: `paraaf-executions-${new Date().toISOString().slice(0, 10)}.${query.format}`,
  };
}
