import { ParaafError } from "@/lib/contract/errors";
import type { Execution } from "@/lib/contract/execution";
import type { Actor } from "@/lib/contract/history";
import type { Call, Intent } from "@/lib/contract/submission";
import { digestOf } from "@/lib/core/digest";
import { hasUserSpoken } from "@/lib/core/twins/newer-messages";
import { isRetry } from "@/lib/core/twins/same-call";
import { unjudgedIn } from "@/lib/core/twins/unjudged-messages";
import type { App } from "../app";
import type { View } from "../plans/view";
import { actorOf } from "../ledger/append-entry";
import type { Plan } from "../plans/plan";
import { changeExecution, planChange } from "./change-execution";
import { checkSize } from "./check-size";
import { findNamed, findRetried } from "./find-continued";
import { loadForChange } from "./load-execution";
import { CLOSED } from "./record-change";
import { revise, type Update } from "./revise-execution";
import { isOpenAt, type StoredExecution, type WholeExecution } from "./stored";
import {
  createExecution,
  findByKey,
  readIncoming,
  withHistory,
  type Incoming,
  type Submitted,
} from "./submit-execution";
import { toFoundTwin } from "./twins";
import { viewExecution } from "./view-execution";

/**
 * A replayed step must find its execution again, and two calls must never share one. A model's call ids can be empty
 * or repeated, so the key covers the whole call and its place in the conversation. Stored keys fix its form.
 */
function replayKeyOf({
  tool,
  arguments: draft = {},
  conversation,
  user,
  callId,
  messages,
  shadow,
}: Call): string | null {
  if (!conversation || callId === undefined || (callId === "" && !messages?.length)) return null;
  const place = { conversation, user: user ?? null, messages: messages ?? [], ...(callId !== "" && { callId }) };
  return digestOf({ tool, draft, ...place, ...(shadow && { shadow }) });
}

/** A model restates only a part of its intent. Its doubt between tools is the one thing that it takes back by silence. */
function mergedIntent({ row, judged }: WholeExecution, given: Intent): Intent {
  const { candidates, ...kept } = judged.facts.intent;
  // Other words for the action that was cleared are no reason to ask people again.
  const { action, ...rest } = given;
  return { ...kept, ...(row.status === "cleared" ? rest : given) };
}

function updateOf(call: Call, execution: WholeExecution, isRedrafted: boolean): Update {
  const { intent, citations, state, messages } = call;
  const isCited = isRedrafted || (execution.row.status === "pending" && Object.keys(citations ?? {}).length > 0);
  return {
    history: messages ?? [],
    ...(isRedrafted && { arguments: call.arguments }),
    ...(isCited && { citations: citations ?? {} }),
    ...(intent && { intent: mergedIntent(execution, intent) }),
    ...(state && { state }),
  };
}

/**
 * After a rewind it was judged on words that were taken back. A person's work on it is kept all the same. So is what
 * holds it, until the user says more: the history may only be older than a stop that came with a claim.
 */
async function isRewound(
  view: View,
  { case: { conversation } }: Incoming,
  execution: WholeExecution,
): Promise<boolean> {
  if (execution.judged.facts.approvals.length > 0 || !hasUserSpoken(conversation)) return false;
  const { from, losesWords } = unjudgedIn(conversation, (await toFoundTwin(view, execution)).conversation);
  return losesWords && (execution.row.status === "cleared" || hasUserSpoken(conversation, from));
}

/** Null if the execution had to make way for a new one. */
async function goOn(
  view: View,
  agent: Actor,
  { call, incoming, isNamed }: { call: Call; incoming: Incoming; isNamed: boolean },
  found: WholeExecution,
): Promise<WholeExecution | null> {
  const { id, claimedAt } = found.row;
  const isRedrafted = isNamed && call.arguments !== undefined && !isRetry(incoming.case, found.judged);
  // Models copy an id from their earlier calls. Its stored result would say that this call ran.
  if (isRedrafted && claimedAt !== null) {
    throw new ParaafError("already_claimed", `${id} was already made, with other arguments. Leave its id out.`);
  }
  if (!isOpenAt(found.row, view.now)) return found;

  const execution = await loadForChange(view, agent, id);
  const givesWay = isNamed ? isRedrafted && found.row.status === "cleared" : await isRewound(view, incoming, execution);
  if (!givesWay) return revise(view, agent, execution, updateOf(call, execution, isRedrafted));
  planChange(view, execution, { type: "cancelled", actor: actorOf(agent) }, { ...CLOSED, status: "cancelled" });
  return null;
}

interface Input {
  agent: Actor;
  call: Call;
  key: string | null;
}

async function submit(view: View, { agent, call, key: given }: Input): Promise<Submitted<StoredExecution>> {
  const key = given ?? replayKeyOf(call);
  const submission = { ...call, arguments: call.arguments ?? {} };
  const replayed = await findByKey(view, agent, submission, key);
  if (replayed && !isOpenAt(replayed.row, view.now)) return { execution: replayed, created: false };
  // Under a key of the host's own, the same call may come with newer messages.
  if (replayed) return withHistory(view, agent, replayed, call);

  const incoming = readIncoming(view, agent, submission, key);
  const named = await findNamed(view, incoming, call.execution);
  const found = named ?? (await findRetried(view, incoming, call.unheard ?? []));
  const continued = found && (await goOn(view, agent, { call, incoming, isNamed: named !== null }, found));
  return { execution: continued ?? (await createExecution(view, agent, incoming)), created: !continued };
}

export const CALL: Plan<Input, Submitted<StoredExecution>> = { name: "call", run: submit };

/** Submits a model's call, or goes on with the execution that it belongs to. Sending it twice does no more than once. */
export async function submitCall(
  app: App,
  agent: Actor,
  call: Call,
  key: string | null,
): Promise<Submitted<Execution>> {
  checkSize(call.arguments ?? {}, call.messages ?? []);
  const { execution, created } = await changeExecution(app, { plan: CALL, input: { agent, call, key }, caller: agent });
  return { execution: viewExecution(app, execution), created };
}
