import type { Store } from "../../db/connection";
import type { Quarters } from "../../db/counters";
import type { CounterRow } from "../../db/rows";
import { readCarried, type Carried } from "../../reports/carried";
import { findCorrections, readStored, stretchesOf, type Comparison } from "../../reports/compare-counters";
import { QUARTER_MS } from "../../reports/counters";
import { checking } from "../is-authentic";
import { Mismatch, REBUILD } from "../mismatch";
import { ERASED, readHead } from "../read-chain";
import type { Sweep } from "./table-check";

function describe({ metric, key, quarter, count }: CounterRow): string {
  const from = new Date(quarter * QUARTER_MS).toISOString();
  const off = `${Math.abs(count)} too ${count > 0 ? "low" : "high"}`;
  return `The reports' counter ${metric} ${key}, for the quarter of an hour from ${from}, is ${off}. ${REBUILD}`;
}

/** Counting again takes too long for the lock. So for a second look, only the counters are read under it. */
async function checkStretch({ app, rest }: Sweep, stretch: Quarters, carried: Carried | null): Promise<void> {
  const look = async (store: Store): Promise<Comparison> => {
    const { seq: upTo } = await readHead(store);
    return { stretch, upTo, stored: await readStored(store, stretch), carried, rest };
  };
  if ((await findCorrections(checking(app), await look(app.db))).length === 0) return;
  for (;;) {
    const comparison = await app.transaction(look);
    const [correction] = await findCorrections(checking(app), comparison);
    if (!correction) return;
    // An erasure since then may have blanked records before they were counted.
    const where = { kind: ERASED, seq: { gt: comparison.upTo } };
    if (!(await app.db.prisma.ledgerEntry.findFirst({ where }))) throw new Mismatch(describe(correction));
  }
}

/** The reports' counters against the records. */
export async function checkCounters(sweep: Sweep): Promise<void> {
  const carried = await readCarried(checking(sweep.app));
  for await (const stretch of stretchesOf(sweep.app.db)) {
    await checkStretch(sweep, stretch, carried);
    await sweep.rest();
  }
}
