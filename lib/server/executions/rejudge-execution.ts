import type { Actor } from "@/lib/contract/history";
import { heldIfChanged } from "@/lib/core/steps/held-if-changed";
import { rejudge } from "@/lib/core/steps/rejudge";
import type { View } from "../plans/view";
import { actorOf } from "../ledger/append-entry";
import type { Plan } from "../plans/plan";
import { planChange } from "./change-execution";
import { changesAnything, loadCase, toRecorded } from "./load-case";
import { loadForChange } from "./load-execution";
import { isOpenAt, type WholeExecution } from "./stored";
import { withOtherCalls } from "./with-other-calls";

/** Judges under the tools, rules and clock of this moment, and records the result if it differs. */
export async function rejudgeExecution(view: View, actor: Actor, execution: WholeExecution): Promise<WholeExecution> {
  const named = await loadCase(view, execution);
  const step = await withOtherCalls(view, execution.row, named, heldIfChanged(named, execution.judged, rejudge(named)));
  if (!changesAnything(execution.judged, step)) return execution;
  return planChange(view, execution, { type: "rejudged", actor: actorOf(actor), judged: toRecorded(named, step) });
}

export const REJUDGE: Plan<{ actor: Actor; id: string }, { execution: WholeExecution }> = {
  name: "rejudge",
  async run(view, { actor, id }) {
    const stored = await loadForChange(view, actor, id);
    return { execution: isOpenAt(stored.row, view.now) ? await rejudgeExecution(view, actor, stored) : stored };
  },
};
