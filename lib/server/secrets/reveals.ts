import type { PersonCaller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor, ExecutionEvent } from "@/lib/contract/history";
import { valueAt } from "@/lib/contract/pointer";
import type { Revealed, RevealRequest } from "@/lib/contract/secret";
import { isPointer } from "@/lib/core/pointers";
import type { App } from "../app";
import { findEntriesAbout } from "../db/find-recorded";
import { loadExecution } from "../executions/load-execution";
import { requireWhole } from "../executions/stored";
import { actorOf, appendEntry } from "../ledger/append-entry";
import { isAuthentic, type Checking } from "../ledger/is-authentic";
import { readShownJudgement } from "./unmask-review";

const KIND = "secret.revealed";

interface RevealRecord extends RevealRequest {
  actor: Actor;
}

/** A reveal changes nothing in the execution, so it is not among the entries that its row is checked against. */
function subjectOf(id: string): string {
  return `${id}/secrets`;
}

/** The entry is committed before the value leaves. */
export async function revealSecret(
  app: App,
  person: PersonCaller,
  id: string,
  request: RevealRequest,
): Promise<Revealed> {
  requireWhole(await loadExecution(app.db, person, id));
  const shown = await readShownJudgement(app.db, id, request.judgement);
  // An argument of a read has no slot.
  const unchecked = isPointer(request.slot) ? valueAt(shown?.arguments, request.slot) : undefined;
  const { value, draft } = shown?.slots.find((slot) => slot.id === request.slot) ?? {
    value: unchecked,
    draft: undefined,
  };
  if (value === undefined && draft === undefined)
    throw new ParaafError("not_found", `Judgement ${request.judgement} of ${id} has no value at ${request.slot}.`);
  const record: RevealRecord = { actor: actorOf(person), ...request };
  await app.transaction((tx) => appendEntry(tx, { kind: KIND, subject: subjectOf(id), record }));
  return { slot: request.slot, value, draft };
}

export async function readReveals({ sql, signer }: Checking, id: string): Promise<ExecutionEvent[]> {
  const entries = (await findEntriesAbout(sql, subjectOf(id), KIND)).filter((entry) => isAuthentic(signer, entry));
  return entries.map(({ seq, at, content }) => ({
    type: "revealed",
    at,
    entry: seq,
    ...(JSON.parse(content ?? "") as RevealRecord),
  }));
}
