import type { Execution } from "@/lib/contract/execution";
import { isRead } from "@/lib/contract/holding";
import type { ParaafClient } from "../client/client";
import type { NotRun, Replayed } from "./call-result";
import { explainExecution, goOn, notRun } from "./tell-model";
import type { Place } from "./turns";

const REFUSED: readonly string[] = ["blocked", "rejected", "cancelled", "expired"];

/** One that is cleared for a later time is in nobody's way. */
function isHeld({ status, notBefore }: Execution): boolean {
  return status === "pending" || (status === "cleared" && notBefore === null);
}

/** Null if the call may go on. "Back it up, then delete it" must not delete while the copy waits, or once it is refused. */
export async function waitForTurn(
  client: ParaafClient,
  place: Place,
  execution: Execution,
  signal?: AbortSignal,
): Promise<NotRun | Replayed | null> {
  if (isRead(execution) || !["pending", "cleared"].includes(execution.status)) return null;
  const earlier = (await place.earlier(signal)).filter(({ id }) => id !== execution.id);
  const held = earlier.find(isHeld);
  if (held && execution.status === "pending") return explainExecution(execution, goOn(execution.id));
  if (held) {
    const why = `It waits for an earlier call of this turn, of ${held.tool}, which has not run yet.`;
    return notRun("pending", `${why} Go on with that one first. ${goOn(execution.id)}`, execution);
  }
  // Where a person decides on this call as well, they choose whether it stands alone.
  const refused = earlier.find(({ status }) => REFUSED.includes(status));
  if (!refused || execution.status !== "cleared" || execution.judgement > 1) return null;
  const why = `An earlier call of this turn, of ${refused.tool}, was ${refused.status}.`;
  const cancelled = await client.cancel(execution.id, { signal });
  return notRun("cancelled", `${why} Make this call again only if it is wanted without that one.`, cancelled);
}
