import { sameJson } from "@/lib/contract/json";
import type { App } from "../app";
import { parseRecord } from "../executions/stored";
import { hashEntry, hashRecord } from "./hashes";
import { isSigned } from "./head";

const PAGE = 500;

/** The number of entries, or the first thing that does not match. */
export async function verifyLedger(app: App): Promise<{ entries: number } | { fault: string }> {
  const { prisma } = app.db;
  const head = await prisma.ledgerHead.findFirst();
  if (!head || !(await isSigned(app.signer, head))) return { fault: "The head is not signed by this install's key." };

  let previous = { seq: 0, hash: "" };
  while (previous.seq < head.seq) {
    const where = { seq: { gt: previous.seq, lte: head.seq } };
    const entries = await prisma.ledgerEntry.findMany({
      where,
      orderBy: { seq: "asc" },
      take: PAGE,
      include: { record: true },
    });
    if (entries.length === 0) return { fault: `Entry ${previous.seq + 1} is missing; the head is at ${head.seq}.` };
    for (const { record, ...entry } of entries) {
      if (entry.seq !== previous.seq + 1) return { fault: `Entry ${previous.seq + 1} is missing.` };
      if (entry.previousHash !== previous.hash || hashEntry(entry) !== entry.hash)
        return { fault: `Entry ${entry.seq} was changed.` };
      if (hashRecord(record?.salt ?? "", record?.content ?? "") !== entry.recordHash) {
        return { fault: `The record of entry ${entry.seq} (${entry.subject}) does not match its hash.` };
      }
      previous = entry;
      if (!entry.kind.startsWith("execution.")) continue;
      const row = await prisma.execution.findUnique({ where: { id: entry.subject } });
      if (!row || (row.lastSeq <= entry.seq && !sameJson(row, parseRecord(record?.content)?.row))) {
        return { fault: `Execution ${entry.subject} does not match entry ${entry.seq}.` };
      }
    }
  }
  return previous.hash === head.hash ? { entries: head.seq } : { fault: "The chain does not end in the signed head." };
}
