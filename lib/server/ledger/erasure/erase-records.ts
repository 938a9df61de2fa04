import type { Actor } from "@/lib/contract/history";
import type { ExecutionRow } from "../../db/rows";
import type { Transaction } from "../../db/write-queue";
import type { KeptCounts } from "../../reports/recount";
import { appendEntry } from "../append-entry";
import { ERASED } from "../read-chain";

/** Who erased, and by what they chose. The name that they chose by is never recorded. */
export interface Cause {
  actor: Actor;
  by: "user" | "conversation" | "age";
}

/** Blanks a subject's records, and appends the entry that accounts for that. */
export async function eraseRecords(
  tx: Transaction,
  subject: string,
  noun: "execution" | "preset",
  record: Cause & KeptCounts & { row?: ExecutionRow },
): Promise<void> {
  const where = { subject, kind: { startsWith: `${noun}.` } };
  const seqs = (await tx.prisma.ledgerEntry.findMany({ where, select: { seq: true } })).map(({ seq }) => seq);
  await tx.prisma.ledgerRecord.updateMany({ where: { seq: { in: seqs } }, data: { salt: null, content: null } });
  await appendEntry(tx, { kind: ERASED, subject, record });
}
