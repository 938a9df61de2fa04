import type { App } from "../app";
import { insertNodes } from "../db/message-nodes";
import type { ExecutionRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { carryOut, type Errand, type Sequel } from "../plans/carry-out";
import type { Trace, View } from "../plans/view";
import { changedRow, firstRow, recordChange, recordSubmission, type Identity } from "./record-change";
import type { EventToRecord, RecordedJudgement, StoredExecution, WholeExecution } from "./stored";

/** Gives the execution as it will stand, but for its place in the ledger, which the commit settles. */
export function planSubmission(
  view: View,
  identity: Identity,
  event: EventToRecord & { judged: RecordedJudgement },
): WholeExecution {
  view.trace.changes.push({ identity, event });
  return { row: firstRow({ now: view.now, seq: 0 }, identity, event.judged), judged: event.judged };
}

/** The same for a later change. */
export function planChange(
  view: View,
  before: WholeExecution,
  event: EventToRecord,
  columns: Partial<ExecutionRow> = {},
): WholeExecution {
  view.trace.changes.push({ before, event, columns });
  const row = changedRow({ now: view.now, seq: before.row.lastSeq }, { ...before.row, ...columns }, event);
  return { row, judged: event.judged ?? before.judged };
}

export function isPlannedToChange({ trace }: View, id: string): boolean {
  return trace.changes.some((change) => "before" in change && change.before.row.id === id);
}

/** Gives each execution as its last change has left it. */
async function write(tx: Transaction, { nodes, changes }: Trace): Promise<Map<string, WholeExecution>> {
  await insertNodes(tx.sql, nodes);
  const written = new Map<string, WholeExecution>();
  for (const change of changes) {
    const after =
      "before" in change
        ? await recordChange(tx, written.get(change.before.row.id) ?? change.before, change.event, change.columns)
        : await recordSubmission(tx, change.identity, change.event);
    written.set(after.row.id, after);
  }
  return written;
}

/** Carries a plan out, and gives its result with the execution as it was stored. Every judgement is stored this way. */
export function changeExecution<Input, Result extends { execution: StoredExecution }>(
  app: App,
  errand: Errand<Input, Result>,
): Promise<Result> {
  const sequel = (result: Result, trace: Trace): Sequel<Result> => {
    if (trace.changes.length === 0) return { final: result };
    const { execution } = result;
    return {
      write: async (tx) => ({ ...result, execution: (await write(tx, trace)).get(execution.row.id) ?? execution }),
    };
  };
  return carryOut(app, { ...errand, sequel });
}
