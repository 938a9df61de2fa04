import type { Checkpoint } from "@/lib/contract/ledger";
import type { App } from "../app";
import type { HeadRow } from "../db/rows";
import { beyondHead, createChainCheck, type ChainTotals } from "./check-chain";
import { sealOf } from "./hashes";
import { isSigned } from "./head";
import { Mismatch } from "./mismatch";
import { readChain, readHead } from "./read-chain";
import { checkCounters } from "./tables/check-counters";
import { checkExecutions } from "./tables/check-executions";
import { checkMessages } from "./tables/check-messages";
import { checkSettings } from "./tables/check-settings";
import { RecordedSettings } from "./tables/recorded-settings";

interface VerifyOptions {
  since?: Checkpoint;
  /** Called between pages. */
  rest?: () => Promise<void>;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Roughly how the time divides; the messages, settings and counters take what is left. */
const SHARE = { chain: 0.2, executions: 0.45 };

async function requireSigned(app: App, head: HeadRow): Promise<void> {
  if (!(await isSigned(app.signer, head))) {
    throw new Mismatch(`The head, at entry ${head.seq}, is not signed by this install's key.`);
  }
}

/** The head is read last, so whatever Paraaf itself wrote before that is under it. */
async function checkEnd(app: App): Promise<HeadRow> {
  const newest = { orderBy: { seq: "desc" }, select: { seq: true } } as const;
  const entry = await app.db.prisma.ledgerEntry.findFirst(newest);
  const record = await app.db.prisma.ledgerRecord.findFirst(newest);
  const head = await readHead(app.db);
  await requireSigned(app, head);
  if (Math.max(entry?.seq ?? 0, record?.seq ?? 0) > head.seq) throw beyondHead(head);
  return head;
}

/** Checks the chain, and then the tables against it. Throws a Mismatch that names the first fault. */
export async function verifyLedger(app: App, options: VerifyOptions = {}): Promise<ChainTotals> {
  const { since, rest = async () => undefined, onProgress = () => undefined } = options;
  const { seq: length } = await checkEnd(app);
  const chain = createChainCheck(since);
  const settings = new RecordedSettings();
  let totals: ChainTotals = { entries: 0, erased: 0 };
  for await (const part of readChain(app.db)) {
    if (!Array.isArray(part)) {
      await requireSigned(app, part);
      totals = chain.end(part);
      break;
    }
    for (const link of part) {
      chain.add(link);
      if (sealOf(app.signer, link.hash) !== link.seal) {
        throw new Mismatch(`Entry ${link.seq} was not written with this install's key.`, link.subject);
      }
      settings.replay(link);
    }
    onProgress(SHARE.chain * Math.min(settings.seq / length, 1));
    await rest();
  }

  const sweep = { app, rest };
  await checkSettings(sweep, settings);
  await checkExecutions(sweep, totals.entries, (seq) => {
    onProgress(SHARE.chain + (SHARE.executions * seq) / totals.entries);
  });
  await checkMessages(sweep);
  await checkCounters(sweep);
  return totals;
}
