import type { Actor } from "@/lib/contract/history";
import type { App } from "../app";
import { addToCounters, type Quarters } from "../db/counters";
import { insertTags } from "../db/hot-path";
import { inChunks } from "../db/statements";
import type { Transaction } from "../db/write-queue";
import { readChecked } from "../executions/load-checked";
import { compareTags } from "../executions/tags";
import { appendEntry } from "../ledger/append-entry";
import { checking } from "../ledger/is-authentic";
import { createPace } from "../ledger/pace";
import { groupBy } from "../ledger/tables/table-check";
import { readCarried, type Carried } from "../reports/carried";
import { findCorrections, readStored, stretchesOf, submittedIn } from "../reports/compare-counters";

export interface Rebuilt {
  /** How many were set right. */
  tags: number;
  counters: number;
  /** The executions that do not match the ledger. What they once added cannot be told, so nothing is taken away. */
  damaged: string[];
}

async function rebuildTags(tx: Transaction, seqs: number[]): Promise<Omit<Rebuilt, "counters">> {
  const rows = await tx.prisma.executionTag.findMany({ where: { executionSeq: { in: seqs } } });
  const stored = groupBy(rows, ({ executionSeq }) => executionSeq);
  const rebuilt = { tags: 0, damaged: [] as string[] };
  for await (const { row, records, damaged } of readChecked(tx, seqs)) {
    const { missing, extra } = compareTags(records, stored.get(row.seq) ?? []);
    if (damaged) rebuilt.damaged.push(row.id);
    const stray = damaged ? [] : extra;
    await insertTags(tx.sql, row.seq, missing);
    for (const tags of inChunks(stray)) {
      await tx.prisma.executionTag.deleteMany({ where: { executionSeq: row.seq, tag: { in: tags } } });
    }
    rebuilt.tags += missing.length + stray.length;
  }
  return rebuilt;
}

async function rebuildCounters(
  tx: Transaction,
  stretch: Quarters,
  carried: Carried | null,
  mayLower: boolean,
): Promise<number> {
  const stored = await readStored(tx, stretch);
  const found = await findCorrections(tx, { stretch, stored, upTo: tx.head.seq, carried });
  const corrections = found.filter(({ count }) => mayLower || count > 0);
  await addToCounters(tx.sql, corrections);
  return corrections.length;
}

/** Makes the search tags and the counters what the ledger says, in small transactions. It is safe beside a server. */
export async function rebuildFromLedger(app: App, rest?: () => Promise<void>): Promise<Rebuilt> {
  const carried = await readCarried(checking(app));
  const rebuilt: Rebuilt = { tags: 0, counters: 0, damaged: [] };
  for await (const stretch of stretchesOf(app.db)) {
    const damagedBefore = rebuilt.damaged.length;
    for (const seqs of inChunks(await submittedIn(app.db, stretch))) {
      const { tags, damaged } = await app.transaction((tx) => rebuildTags(tx, seqs));
      rebuilt.tags += tags;
      rebuilt.damaged.push(...damaged);
      await rest?.();
    }
    const isSound = rebuilt.damaged.length === damagedBefore;
    rebuilt.counters += await app.transaction((tx) => rebuildCounters(tx, stretch, carried, isSound));
    await rest?.();
  }
  return rebuilt;
}

/** A rebuild wipes out the traces of an edit, so the ledger says that there were some. */
export async function rebuildAndRecord(app: App, actor: Actor): Promise<Rebuilt> {
  const rebuilt = await rebuildFromLedger(app, createPace());
  if (rebuilt.tags + rebuilt.counters === 0) return rebuilt;
  const record = { actor, ...rebuilt };
  await app.transaction((tx) => appendEntry(tx, { kind: "ledger.rebuilt", subject: "ledger", record }));
  return rebuilt;
}
