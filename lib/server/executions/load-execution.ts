import type { Caller } from "@/lib/contract/access";
import { ParaafError, type ErrorCode } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import { sameJson } from "@/lib/contract/json";
import type { Reader } from "../db/connection";
import { findExecution, findLastEntries, type ExecutionWithRecords } from "../db/hot-path";
import { isAuthentic, type Checking } from "../ledger/is-authentic";
import { parseRecord, parseStored, requireWhole, type StoredExecution, type WholeExecution } from "./stored";

export function noSuchExecution(id: string): ParaafError {
  return new ParaafError("not_found", `There is no execution ${id}.`);
}

/** An agent finds only its own. The route wrapper has already kept operators from other teams' calls. */
export async function loadRow(store: Reader, caller: Caller | Actor, id: string): Promise<ExecutionWithRecords> {
  const found = await findExecution(store.sql, id);
  const isAgent = "role" in caller && caller.role === "agent";
  if (!found || (isAgent && found.agent !== caller.name)) throw noSuchExecution(id);
  return found;
}

export async function loadExecution(store: Reader, caller: Caller | Actor, id: string): Promise<StoredExecution> {
  return parseStored(await loadRow(store, caller, id));
}

async function matchesLedger({ sql, signer }: Checking, { row }: StoredExecution): Promise<boolean> {
  const entries = await findLastEntries(sql, row);
  const [newest] = entries;
  if (!newest || !isAuthentic(signer, newest) || !sameJson(parseRecord(newest.content)?.row, row)) return false;
  if (newest.seq === row.judgementSeq || row.erasedAt !== null) return true;
  return entries.some((entry) => entry.seq === row.judgementSeq && isAuthentic(signer, entry));
}

function notAsRecorded(id: string, code: ErrorCode = "conflict"): ParaafError {
  return new ParaafError(
    code,
    `${id} does not match the ledger, so nothing is done with it. Run \`paraaf audit verify\`.`,
  );
}

/** For a change. What was edited straight in the database is never acted on, and so never reaches the ledger. */
export async function loadAsRecorded(
  store: Checking,
  caller: Caller | Actor,
  id: string,
  refusal?: ErrorCode,
): Promise<StoredExecution> {
  const execution = await loadExecution(store, caller, id);
  if (!(await matchesLedger(store, execution))) throw notAsRecorded(id, refusal);
  return execution;
}

/** The same, for a change that needs the content. */
export async function loadForChange(...which: Parameters<typeof loadAsRecorded>): Promise<WholeExecution> {
  return requireWhole(await loadAsRecorded(...which));
}
