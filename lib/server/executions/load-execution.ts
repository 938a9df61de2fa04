import type { Caller } from "@/lib/contract/access";
import { ParaafError, type ErrorCode } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import { sameJson } from "@/lib/contract/json";
import type { Store } from "../db/connection";
import { findExecution } from "../db/hot-path";
import type { Transaction } from "../db/write-queue";
import { isAuthentic } from "../ledger/is-authentic";
import { parseRecord, parseStored, requireWhole, type StoredExecution, type WholeExecution } from "./stored";

/** The agent's name, if the caller may only see that agent's executions. */
export function confinedTo(caller: Caller | Actor): string | undefined {
  return "role" in caller && caller.role === "agent" ? caller.name : undefined;
}

export async function loadExecution(store: Store, caller: Caller | Actor, id: string): Promise<StoredExecution> {
  const found = await findExecution(store.sql, id);
  const agent = confinedTo(caller);
  if (!found || (agent !== undefined && found.agent !== agent)) {
    throw new ParaafError("not_found", `There is no execution ${id}.`);
  }
  return parseStored(found);
}

async function matchesLedger(tx: Transaction, { row }: StoredExecution): Promise<boolean> {
  const include = { record: true };
  const newest = await tx.prisma.ledgerEntry.findFirst({
    // A provider's name is a subject too, and an agent can choose one.
    where: { subject: row.id, NOT: { kind: { startsWith: "tools." } } },
    orderBy: { seq: "desc" },
    include,
  });
  if (!newest || !isAuthentic(tx.signer, newest)) return false;
  if (!sameJson(parseRecord(newest.record?.content)?.row, row)) return false;
  if (newest.seq === row.judgementSeq || row.erasedAt !== null) return true;
  const judgement = await tx.prisma.ledgerEntry.findUnique({ where: { seq: row.judgementSeq }, include });
  return judgement !== null && isAuthentic(tx.signer, judgement);
}

export function notAsRecorded(id: string, code: ErrorCode = "conflict"): ParaafError {
  return new ParaafError(
    code,
    `${id} does not match the ledger, so nothing is done with it. Run \`paraaf audit verify\`.`,
  );
}

/** For a change. What was edited straight in the database is never acted on, and so never reaches the ledger. */
export async function loadAsRecorded(
  tx: Transaction,
  caller: Caller | Actor,
  id: string,
  refusal?: ErrorCode,
): Promise<StoredExecution> {
  const execution = await loadExecution(tx, caller, id);
  if (!(await matchesLedger(tx, execution))) throw notAsRecorded(id, refusal);
  return execution;
}

/** The same, for a change that needs the content. */
export async function loadForChange(...which: Parameters<typeof loadAsRecorded>): Promise<WholeExecution> {
  return requireWhole(await loadAsRecorded(...which));
}
