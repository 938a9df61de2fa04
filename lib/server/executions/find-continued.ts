import type { Standing } from "@/lib/core/facts";
import { hasUserSpoken, newerThan } from "@/lib/core/twins/newer-messages";
import { isRetry } from "@/lib/core/twins/same-call";
import { findExecution } from "../db/hot-path";
import type { View } from "../plans/view";
import { threadOf } from "../messages/names";
import { nameOfMessages } from "../messages/plan-messages";
import { isOpenAt, parseStored, requireWhole, statusAt, type WholeExecution } from "./stored";
import { isOwn, type Incoming } from "./submit-execution";
import { findOthers, standingOf, toFoundTwin } from "./twins";

/** The model is not believed: an id counts only if it names a call of its own that has not lapsed. */
export async function findNamed(view: View, incoming: Incoming, id?: string): Promise<WholeExecution | null> {
  const found = id === undefined ? undefined : await findExecution(view.sql, id);
  if (!found || found.erasedAt !== null || ["cancelled", "expired"].includes(statusAt(found, view.now))) return null;
  const execution = requireWhole(parseStored(found));
  return isOwn(incoming, execution) ? execution : null;
}

const EXECUTION_ID = /\bexe_\w{1,64}/g;
const MOST_MENTIONED = 5;

/** With no conversation to look in, the open calls that the model was last told of, oldest first. */
async function findMentioned(view: View, incoming: Incoming): Promise<WholeExecution[]> {
  const told = incoming.case.conversation.flatMap(
    (block) => (block.kind === "result" && block.text.match(EXECUTION_ID)) || [],
  );
  const open: WholeExecution[] = [];
  for (const id of [...new Set(told)].slice(-MOST_MENTIONED)) {
    const found = await findNamed(view, incoming, id);
    if (found && isOpenAt(found.row, view.now)) open.push(found);
  }
  return open;
}

function isSentAgain({ identity, case: c }: Incoming, { row, judged }: WholeExecution): boolean {
  // A caller that never sees the user's words cannot know that their replies have revised its first draft.
  return isRetry(c, judged) || (row.requestHash === identity.requestHash && !hasUserSpoken(c.conversation));
}

async function belongsTo(view: View, incoming: Incoming, other: WholeExecution): Promise<boolean> {
  const { identity, case: c, messages } = incoming;
  const standing = standingOf(other.row);
  // With its own key and the very same messages, it is a second call of the turn that made the execution. Or else
  // it is a replay of the step that went on with it, whose key was never stored.
  if (identity.idempotencyKey !== null && other.judged.messages === nameOfMessages(threadOf(identity), messages)) {
    if (other.judged.facts.arrivals.length > 1) return true;
    if (standing !== "rejected") return false;
  }
  if (standing !== "rejected") return standing === "open";
  // Until the user speaks, a retry hears of the rejection, and asks nobody again.
  if (!hasUserSpoken(c.conversation)) return false;
  return !hasUserSpoken(c.conversation, newerThan(c, await toFoundTwin(view, other)));
}

/** The execution of which a call that names none is a retry. `unheard` are those whose ending is still owed to it. */
export async function findRetried(
  view: View,
  incoming: Incoming,
  unheard: readonly string[],
): Promise<WholeExecution | null> {
  const { identity, case: c } = incoming;
  const isRead = c.tool?.definition.annotations?.readOnlyHint === true;
  const mayHaveRun = unheard.length > 0 || (identity.idempotencyKey !== null && !isRead);
  const standings: Standing[] = mayHaveRun ? ["open", "rejected", "ran"] : ["open", "rejected"];
  const others =
    identity.conversation === null ? await findMentioned(view, incoming) : await findOthers(view, identity, standings);
  const same = others.filter((other) => isOwn(incoming, other) && isSentAgain(incoming, other));
  // A rejection is old news once the same call has been made again.
  const newest = same.at(-1);
  for (const other of same.toReversed()) {
    if (unheard.includes(other.row.id)) return other;
    if ((other === newest || standingOf(other.row) !== "rejected") && (await belongsTo(view, incoming, other)))
      return other;
  }
  return null;
}
