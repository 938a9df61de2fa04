import type { Store } from "../db/connection";
import type { Quarters } from "../db/counters";
import type { CounterRow } from "../db/rows";
import { readChecked } from "../executions/load-checked";
import { instant } from "../executions/stored";
import type { Checking } from "../ledger/is-authentic";
import { PAGE } from "../ledger/read-chain";
import type { Carried } from "./carried";
import { ALL_TIME, CounterSum, QUARTER_MS, quarterAt } from "./counters";
import { METRICS } from "./metrics";
import { recounter } from "./recount";

const startOf = (quarter: number): string => instant(Math.max(0, quarter) * QUARTER_MS);

/** All time, in stretches of whole quarters that hold about a page of executions each. */
export async function* stretchesOf({ prisma }: Store): AsyncGenerator<Quarters> {
  for (let first = ALL_TIME.first; first <= ALL_TIME.last;) {
    const next = await prisma.execution.findFirst({
      where: { createdAt: { gte: startOf(first) } },
      orderBy: { createdAt: "asc" },
      select: { createdAt: true },
      skip: PAGE,
    });
    const quarter = quarterAt(Date.parse(next?.createdAt ?? ""));
    const last = quarter >= first ? quarter : ALL_TIME.last;
    yield { first, last };
    first = last + 1;
  }
}

export async function submittedIn({ prisma }: Store, { first, last }: Quarters): Promise<number[]> {
  const where = { createdAt: { gte: startOf(first), lt: startOf(last + 1) } };
  return (await prisma.execution.findMany({ where, select: { seq: true } })).map(({ seq }) => seq);
}

/** Both columns before the quarter are named, so that the database goes by the key. No report reads any other row. */
export function readStored({ prisma }: Store, { first, last }: Quarters): Promise<CounterRow[]> {
  return prisma.counter.findMany({
    where: { shadow: { in: [0, 1] }, metric: { in: METRICS }, quarter: { gte: first, lte: last } },
  });
}

export interface Comparison {
  stretch: Quarters;
  /** The stretch's counters as they stood when the ledger ended at entry `upTo`. */
  stored: CounterRow[];
  upTo: number;
  carried: Carried | null;
  rest?: () => Promise<void>;
}

/** What must be added to the stored counters to make them what the ledger says. */
export async function findCorrections(store: Store & Checking, comparison: Comparison): Promise<CounterRow[]> {
  const { stretch, stored, upTo, carried, rest } = comparison;
  const within = (rows: CounterRow[]): CounterRow[] =>
    rows.filter(({ quarter }) => quarter >= stretch.first && quarter <= stretch.last);
  const recount = recounter(store, carried?.backToBack);
  const sum = new CounterSum().add(within(carried?.erased ?? [])).add(stored, -1);
  let seen = 0;
  for await (const execution of readChecked(store, await submittedIn(store, stretch))) {
    sum.add(within(await recount(execution, upTo)));
    if (++seen % PAGE === 0) await rest?.();
  }
  return sum.rows();
}
