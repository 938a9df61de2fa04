import type { Caller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Claim } from "@/lib/contract/execution";
import type { ClaimRequest } from "@/lib/contract/submission";
import type { App } from "../app";
import type { ExecutionRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { sha256 } from "../hashing";
import { actorOf, SYSTEM } from "../ledger/append-entry";
import { loadForChange } from "./load-execution";
import { CLOSED, recordChange } from "./record-change";
import { rejudgeExecution } from "./rejudge-execution";
import { revise } from "./revise-execution";
import { isOpenAt, statusAt, type WholeExecution } from "./stored";

const RECEIPT_SECONDS = 300;
const REPEAT_MILLISECONDS = 30_000;

function refusalFor(row: ExecutionRow, now: string): ParaafError | null {
  if (row.claimedAt !== null) {
    return new ParaafError(
      "already_claimed",
      `${row.id} was claimed at ${row.claimedAt}. A call runs once: do not run it again.`,
    );
  }
  if (row.shadow) return new ParaafError("not_cleared", `${row.id} is a shadow execution, which can never be claimed.`);
  const status = statusAt(row, now);
  if (status !== "cleared") return new ParaafError("not_cleared", `${row.id} is ${status}, so the call must not run.`);
  if (row.notBefore === null || row.notBefore <= now) return null;
  const retryAfterSeconds = Math.ceil((Date.parse(row.notBefore) - Date.parse(now)) / 1000);
  return new ParaafError("too_early", `${row.id} may not run before ${row.notBefore}.`, { retryAfterSeconds });
}

/** The winner may have lost the reply. */
function isWinnerAgain(row: ExecutionRow, claimKeyHash: string | null, now: string): boolean {
  if (row.status !== "running" || claimKeyHash === null || row.claimKeyHash !== claimKeyHash) return false;
  return Date.parse(now) - Date.parse(row.claimedAt ?? "") <= REPEAT_MILLISECONDS;
}

/** What the user said since the call was cleared, such as a stop, is judged before anything is released. */
async function withNewMessages(
  tx: Transaction,
  agent: Caller,
  execution: WholeExecution,
  request: ClaimRequest,
): Promise<WholeExecution> {
  const [messages, history] = [request?.messages ?? [], request?.history ?? []];
  if (messages.length + history.length === 0 || !isOpenAt(execution.row, tx.now)) return execution;
  return revise(tx, agent, execution, { messages, history });
}

/** A refusal is returned, not thrown, so that a new judgement which caused it is still committed. */
async function claim(
  tx: Transaction,
  agent: Caller,
  id: string,
  request: ClaimRequest,
  claimKeyHash: string | null,
): Promise<WholeExecution | ParaafError> {
  const stored = await loadForChange(tx, agent, id, "not_cleared");
  if (isWinnerAgain(stored.row, claimKeyHash, tx.now)) return stored;
  const heard = await withNewMessages(tx, agent, stored, request);
  const refusal = refusalFor(heard.row, tx.now);
  if (refusal) return refusal;

  const execution = await rejudgeExecution(tx, SYSTEM, heard);
  const running = { ...CLOSED, status: "running", claimedAt: tx.now, claimKeyHash };
  return (
    refusalFor(execution.row, tx.now) ??
    recordChange(tx, execution, { type: "claimed", actor: actorOf(agent) }, running)
  );
}

export async function claimExecution(
  app: App,
  agent: Caller,
  id: string,
  request: ClaimRequest,
  key: string | null,
): Promise<Claim> {
  const claimed = await app.transaction((tx) => claim(tx, agent, id, request, key === null ? null : sha256(key)));
  if (claimed instanceof ParaafError) throw claimed;

  const { tool, provider, claimedAt } = claimed.row;
  const { digest, arguments: args } = claimed.judged.judgement;
  const iat = Math.floor(Date.parse(claimedAt ?? "") / 1000);
  const claims = { iss: app.config.url, jti: id, provider, tool, digest, iat, exp: iat + RECEIPT_SECONDS };
  return { tool, provider, arguments: args, digest, receipt: await app.signer.sign("paraaf-receipt+jwt", claims) };
}
