import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import { endOfDay, startOfDay } from "../days";
import type { CounterRow } from "../db/rows";
import { readChecked } from "../executions/load-checked";
import { parseRecord } from "../executions/stored";
import { appendEntry, SYSTEM } from "../ledger/append-entry";
import { checking, isAuthentic } from "../ledger/is-authentic";
import { PAGE, readLinks } from "../ledger/read-chain";
import { CARRIED, readCarried, type Carried } from "../reports/carried";
import { submittedIn } from "../reports/compare-counters";
import { watchPace } from "../reports/count-change";
import { CounterSum, quarterAt } from "../reports/counters";
import { recounter, type Recount } from "../reports/recount";
import { rebuildFromLedger } from "./rebuild";

/** Of an erased call it cannot be told whether it was rejected while it waited. Most are. */
const NEEDED = new Set(["approved", "waiting", "lapsed", "rejected"].map((course) => JSON.stringify([course])));

async function findBackToBack({ db, signer }: App): Promise<number[]> {
  const isBackToBack = watchPace();
  const found: number[] = [];
  const kind = { in: ["execution.reviewed", "execution.rejected"] };
  for (let after: number | undefined = 0; after !== undefined;) {
    const links = await readLinks(db, { where: { seq: { gt: after }, kind }, take: PAGE });
    for (const link of links) {
      const record = isAuthentic(signer, link) ? parseRecord(link.content) : null;
      if (record && isBackToBack(record, link.at)) found.push(link.seq);
    }
    after = links.at(-1)?.seq;
  }
  return found;
}

/** What a day's counters hold beyond its records. It goes to the middle one of the day's erased executions. */
async function findErasedCounts(app: App, recount: Recount, day: string, shadow: number): Promise<CounterRow[]> {
  const [start, end] = [startOfDay(day, "UTC"), endOfDay(day, "UTC")];
  const createdAt = { gte: new Date(start).toISOString(), lte: new Date(end).toISOString() };
  const erased = await app.db.prisma.execution.findMany({
    where: { createdAt, shadow, erasedAt: { not: null } },
    orderBy: { createdAt: "asc" },
    select: { createdAt: true },
  });
  const middle = erased[Math.floor(erased.length / 2)];
  if (!middle) return [];

  const place = { quarter: quarterAt(Date.parse(middle.createdAt)) || quarterAt(start), shadow, agent: "", tool: "" };
  const moved = (rows: Pick<CounterRow, "metric" | "key" | "count">[]): CounterRow[] =>
    rows.map(({ metric, key, count }) => ({ ...place, metric, key, count }));
  const sum = new CounterSum().add(moved(await app.db.prisma.dailyCounter.findMany({ where: { day, shadow } })));
  const seqs = await submittedIn(app.db, { first: quarterAt(start), last: quarterAt(end) });
  for await (const execution of readChecked(checking(app), seqs)) {
    if (execution.row.shadow === shadow) sum.add(moved(await recount(execution)), -1);
  }
  const left = sum.rows().filter(({ count }) => count > 0);
  const needed = left.filter(({ metric, key }) => metric === "course" && NEEDED.has(key));
  return [...left, ...needed.map((row) => ({ ...row, metric: "needed" }))];
}

async function carryOver(app: App): Promise<void> {
  const record: Carried = { actor: SYSTEM, backToBack: await findBackToBack(app), erased: [] };
  const recount = recounter(checking(app), record.backToBack);
  for (const { day, shadow } of await app.db.prisma.dailyCounter.groupBy({ by: ["day", "shadow"] })) {
    record.erased.push(...(await findErasedCounts(app, recount, day, shadow)));
  }
  await app.transaction(async (tx) => {
    // Another instance may have started at the same time.
    if (!(await readCarried(tx))) await appendEntry(tx, { ...CARRIED, record });
  });
}

/**
 * Gives what release 0.1.0 stored today's search tags and counters. Its own counters go last, so an upgrade that is
 * cut short is taken up at the next start.
 */
export async function upgradeCounters(app: App): Promise<void> {
  if (!(await app.db.prisma.dailyCounter.findFirst())) return;
  console.error("paraaf: Counting and indexing the stored calls again. This happens once.");
  try {
    await carryOver(app);
    await rebuildFromLedger(app);
    await app.transaction((tx) => tx.prisma.dailyCounter.deleteMany());
  } catch (error) {
    // Nothing can be written then, but the database must open, so that verification can say why.
    if (!(error instanceof ParaafError && error.code === "ledger_broken")) throw error;
  }
}
