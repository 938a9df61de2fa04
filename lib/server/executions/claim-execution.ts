import type { Caller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Claim } from "@/lib/contract/execution";
import type { ClaimRequest } from "@/lib/contract/submission";
import type { App } from "../app";
import type { ExecutionRow } from "../db/rows";
import type { View } from "../plans/view";
import { sha256 } from "../hashing";
import { actorOf, SYSTEM } from "../ledger/append-entry";
import { toRefusal, type Plan, type Refusal } from "../plans/plan";
import { changeExecution, planChange } from "./change-execution";
import { isWinnerAgain, noteClaim } from "./claim-again";
import { loadForChange } from "./load-execution";
import { CLOSED } from "./record-change";
import { rejudgeExecution } from "./rejudge-execution";
import { revise } from "./revise-execution";
import { isOpenAt, statusAt, type WholeExecution } from "./stored";

const RECEIPT_SECONDS = 300;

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

/** What the user said since the call was cleared, such as a stop, is judged before anything is released. */
async function withNewMessages(
  view: View,
  agent: Caller,
  execution: WholeExecution,
  request: ClaimRequest,
): Promise<WholeExecution> {
  const [messages, history] = [request?.messages ?? [], request?.history ?? []];
  if (messages.length + history.length === 0 || !isOpenAt(execution.row, view.now)) return execution;
  return revise(view, agent, execution, { messages, history });
}

interface Input {
  agent: Caller;
  id: string;
  request: ClaimRequest;
  claimKeyHash: string | null;
}

/** A refusal is returned, not thrown, so that a new judgement which caused it is still committed. */
export const CLAIM: Plan<Input, { execution: WholeExecution; refusal?: Refusal }> = {
  name: "claim",
  async run(view, { agent, id, request, claimKeyHash }) {
    const heard = await withNewMessages(view, agent, await loadForChange(view, agent, id, "not_cleared"), request);
    const execution = refusalFor(heard.row, view.now) ? heard : await rejudgeExecution(view, SYSTEM, heard);
    const refusal = refusalFor(execution.row, view.now);
    if (refusal) return { execution, refusal: toRefusal(refusal) };
    const running = { ...CLOSED, status: "running", claimKeyHash };
    return { execution: planChange(view, execution, { type: "claimed", actor: actorOf(agent) }, running) };
  },
};

/** If the client is `gone` before the commit, nobody would run the call, so it stays cleared. */
export async function claimExecution(
  app: App,
  agent: Caller,
  id: string,
  request: ClaimRequest,
  { key, gone }: { key: string | null; gone?: AbortSignal },
): Promise<Claim> {
  const claimKeyHash = key === null ? null : sha256(key);
  const input = { agent, id, request, claimKeyHash };
  const { execution: claimed, refusal } = await changeExecution(app, { plan: CLAIM, input, caller: agent, gone });
  if (!refusal) noteClaim(id);
  else if (!isWinnerAgain(claimed.row, claimKeyHash)) throw new ParaafError(...refusal);

  const { tool, provider, claimedAt } = claimed.row;
  const { digest, arguments: args } = claimed.judged.judgement;
  const iat = Math.floor(Date.parse(claimedAt ?? "") / 1000);
  const claims = { iss: app.config.url, jti: id, provider, tool, digest, iat, exp: iat + RECEIPT_SECONDS };
  return { tool, provider, arguments: args, digest, receipt: await app.signer.sign("paraaf-receipt+jwt", claims) };
}
