import type { Caller } from "@/lib/contract/access";
import type { Discrepancy } from "@/lib/contract/discrepancy";
import { ParaafError } from "@/lib/contract/errors";
import { findRowsWithEntries, type RowWithEntries } from "../db/find-recorded";
import type { EntryWithRecord } from "../db/hot-path";
import { isAuthentic, isSealed, type Checking } from "../ledger/is-authentic";
import { ERASED } from "../ledger/read-chain";
import { differingColumns } from "../ledger/tables/table-check";
import { loadRow } from "./load-execution";
import { parseRecord, type ExecutionRecord, type StoredExecution } from "./stored";

export interface ExecutionEntry {
  entry: EntryWithRecord;
  /** Null if it is erased or damaged. */
  record: ExecutionRecord | null;
}

/** An execution as the ledger has it, for showing. Nothing in it comes from a record that this install did not write. */
export interface CheckedExecution extends StoredExecution {
  /** Oldest first, an erasure's too. */
  entries: ExecutionEntry[];
  /** Those of the execution's own events. */
  records: ExecutionRecord[];
  discrepancies: Discrepancy[];
}

const ROWS_A_READ = 25;

function check({ signer }: Checking, { row: stored, entries: found }: RowWithEntries): CheckedExecution {
  const entries = found.map((entry) => ({
    entry,
    record: isAuthentic(signer, entry) ? parseRecord(entry.content) : null,
  }));
  const erasure = entries.find(({ entry, record }) => record && entry.kind === ERASED)?.entry.seq ?? 0;
  const isErased = (entry: EntryWithRecord): boolean =>
    entry.seq < erasure && entry.content === null && isSealed(signer, entry);
  const discrepancies = entries
    .filter(({ entry, record }) => !record && !isErased(entry))
    .map(({ entry }): Discrepancy => ({ kind: "record", entry: entry.seq }));

  const newest = entries.at(-1)?.record;
  const columns = differingColumns(newest?.row ?? {}, stored);
  if (columns.length > 0) discrepancies.push({ kind: "row", columns });
  const row = { ...stored, ...newest?.row };

  const records = entries.flatMap(({ entry, record }) => (record && entry.kind !== ERASED ? [record] : []));
  const judgements = records.filter(({ judged }) => judged);
  const lacksSome = entries.length === 0 || (erasure === 0 && judgements.length < row.judgement);
  if (lacksSome && discrepancies.length === 0) discrepancies.push({ kind: "missing" });
  return {
    row,
    judged: judgements.find((record) => record.row.lastSeq === row.judgementSeq)?.judged ?? null,
    rejection: records.findLast(({ rejection }) => rejection)?.rejection,
    outcome: records.findLast(({ outcome }) => outcome)?.outcome,
    damaged: discrepancies.length > 0,
    entries,
    records,
    discrepancies,
  };
}

/** In the order of `seqs`, a few in memory at a time. The caller has made sure that its reader may see them. */
export async function* readChecked(store: Checking, seqs: readonly number[]): AsyncGenerator<CheckedExecution> {
  for (let start = 0; start < seqs.length; start += ROWS_A_READ) {
    for (const found of await findRowsWithEntries(store.sql, seqs.slice(start, start + ROWS_A_READ))) {
      yield check(store, found);
    }
  }
}

export async function loadChecked(store: Checking, seq: number): Promise<CheckedExecution> {
  for await (const execution of readChecked(store, [seq])) return execution;
  throw new ParaafError("not_found", "There is no such execution.");
}

/** For a page about one execution. Like `loadExecution`, it refuses a caller who may not see it. */
export async function loadToShow(store: Checking, caller: Caller, id: string): Promise<CheckedExecution> {
  return loadChecked(store, (await loadRow(store, caller, id)).seq);
}
