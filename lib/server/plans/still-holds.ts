import type { Reader } from "../db/connection";
import type { Transaction } from "../db/write-queue";
import { statusAt } from "../executions/stored";
import type { Trace } from "./view";

/** A rule can read the clock, so a judgement that has waited this long for the lock is made again. */
const OLDEST_MILLISECONDS = 10_000;

/** The queries leave together, so on PostgreSQL they take one round trip. */
export async function readsAlike({ sql }: Reader, { reads }: Trace): Promise<boolean> {
  const again = await Promise.all(reads.map(({ text, values }) => sql.all(text, values)));
  return reads.every(({ rows }, index) => rows === JSON.stringify(again[index]));
}

/** Whether the plan would see now, under the lock, just what it saw. */
export async function stillHolds(tx: Transaction, trace: Trace): Promise<boolean> {
  const rows = trace.changes.flatMap((change) => ("before" in change ? change.before.row : []));
  return (
    trace.settingsKey === tx.head.settings &&
    Math.abs(Date.parse(tx.now) - Date.parse(trace.now)) <= OLDEST_MILLISECONDS &&
    rows.every((row) => statusAt(row, tx.now) === statusAt(row, trace.now)) &&
    (await readsAlike(tx, trace))
  );
}
