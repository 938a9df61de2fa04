// What the ledger says of the rows in other tables. Raw SQL, since a plan reads these on a worker too.
import type { Queries } from "./connection";
import type { EntryWithRecord } from "./hot-path";
import type { ExecutionRow } from "./rows";
import { marks } from "./statements";

export interface RowWithEntries {
  row: ExecutionRow;
  /** Oldest first. */
  entries: EntryWithRecord[];
}

type Joined = ExecutionRow & Omit<EntryWithRecord, "seq"> & { entrySeq: number | null };

/** In the order of `seqs`. One statement, so that a row and its entries are of the same moment. */
export async function findRowsWithEntries(sql: Queries, seqs: readonly number[]): Promise<RowWithEntries[]> {
  // A provider's name is a subject too, and an agent can choose one.
  const text = `
    SELECT e.*, n."seq" AS "entrySeq", n."at", n."kind", n."subject", n."recordHash", n."previousHash", n."hash",
      n."seal", r."salt", r."content"
    FROM "Execution" e
    LEFT JOIN "LedgerEntry" n ON n."subject" = e."id" AND n."kind" NOT LIKE 'tools.%'
    LEFT JOIN "LedgerRecord" r ON r."seq" = n."seq"
    WHERE e."seq" IN (${marks(seqs.length)})`;
  const found = new Map<number, RowWithEntries>();
  for (const joined of await sql.all<Joined>(text, seqs)) {
    const { entrySeq: seq, at, kind, subject, recordHash, previousHash, hash, seal, salt, content, ...row } = joined;
    const execution = found.get(row.seq) ?? { row, entries: [] };
    if (seq !== null)
      execution.entries.push({ seq, at, kind, subject, recordHash, previousHash, hash, seal, salt, content });
    found.set(row.seq, execution);
  }
  for (const { entries } of found.values()) entries.sort((a, b) => a.seq - b.seq);
  return seqs.flatMap((seq) => found.get(seq) ?? []);
}

/** The entries of one kind about a subject, oldest first; with `at`, only those of that instant. */
export function findEntriesAbout(sql: Queries, subject: string, kind: string, at?: string): Promise<EntryWithRecord[]> {
  const text = `
    SELECT n.*, r."salt", r."content" FROM "LedgerEntry" n LEFT JOIN "LedgerRecord" r ON r."seq" = n."seq"
    WHERE n."subject" = ? AND n."kind" = ? AND n."at" = coalesce(?, n."at") ORDER BY n."seq"`;
  return sql.all<EntryWithRecord>(text, [subject, kind, at ?? null]);
}
