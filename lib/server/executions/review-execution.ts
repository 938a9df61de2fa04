import type { LinkHolder, PersonCaller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Execution } from "@/lib/contract/execution";
import type { ReviewPreview } from "@/lib/contract/form";
import type { Review } from "@/lib/contract/review";
import type { Case, Judgement, Step } from "@/lib/core/case";
import { applyReview } from "@/lib/core/steps/apply-review";
import { applyUserReview } from "@/lib/core/user-form/apply-user-review";
import type { App } from "../app";
import type { View } from "../plans/view";
import { actorOf } from "../ledger/append-entry";
import { consult } from "../plans/carry-out";
import type { Plan } from "../plans/plan";
import { unmaskReview } from "../secrets/unmask-review";
import { changeExecution, planChange } from "./change-execution";
import { changesAnything, loadCase, toRecorded } from "./load-case";
import { loadForChange } from "./load-execution";
import { readRecords } from "./read-records";
import { notPending, statusAt, type WholeExecution } from "./stored";
import { viewExecution } from "./view-execution";
import { withOtherCalls } from "./with-other-calls";
import { withRights } from "./with-rights";

async function shownJudgement(view: View, { row, judged }: WholeExecution, number: number): Promise<Judgement> {
  if (number === row.judgement) return judged.judgement;
  const shown = (await readRecords(view, row.id)).find((record) => record.judged && record.row.judgement === number);
  if (!shown?.judged)
    throw new ParaafError("stale", `${row.id} has no judgement ${number}; its newest is ${row.judgement}.`);
  return shown.judged.judgement;
}

interface Input {
  person: PersonCaller | LinkHolder;
  id: string;
  review: Review;
}

async function weigh(view: View, { person, id, review }: Input): Promise<{ execution: WholeExecution }> {
  const execution = await loadForChange(view, person, id);
  if (execution.row.shadow || statusAt(execution.row, view.now) !== "pending")
    throw notPending(execution.row, view.now, "reviewed");
  const named = await loadCase(view, execution);
  const seen = { shown: await shownJudgement(view, execution, review.judgement), current: execution.judged.judgement };
  const reviewed = (c: Case): Step => {
    const step =
      person.type === "user"
        ? applyUserReview(c, seen, review, person.name)
        : applyReview(c, seen, review, { email: person.name, groups: person.groups });
    if ("refused" in step) throw new ParaafError(step.refused, step.detail, { errors: step.errors });
    return step;
  };
  const step = await withOtherCalls(view, execution.row, named, reviewed(named));
  // An answer that would block the call is refused. That it breaks a limit shows only once its allowance is counted.
  if (step.judgement.verdict === "blocked")
    reviewed({ ...named, facts: { ...named.facts, counted: step.facts.counted } });

  const judged = toRecorded(named, step);
  const changed = changesAnything(execution.judged, judged);
  const comment = review.comment?.trim() || undefined;
  if (!changed && !comment) return { execution };
  const event = {
    type: "reviewed",
    actor: actorOf(person),
    comment,
    judged: changed ? judged : undefined,
  } as const;
  return { execution: planChange(view, execution, event) };
}

export const REVIEW: Plan<Input, { execution: WholeExecution }> = { name: "review", run: weigh };

export async function reviewExecution(
  app: App,
  person: Input["person"],
  id: string,
  review: Review,
): Promise<Execution> {
  const input = { person, id, review: await unmaskReview(app.db, id, review) };
  const { execution } = await changeExecution(app, { plan: REVIEW, input, caller: person });
  return withRights(viewExecution(app, execution, person), person);
}

export async function previewReview(
  app: App,
  person: PersonCaller,
  id: string,
  review: Review,
): Promise<ReviewPreview> {
  const input = { person, id, review: await unmaskReview(app.db, id, review) };
  const { execution } = await consult(app, { plan: REVIEW, input, caller: person });
  const { verdict, slots } = execution.judged.judgement;
  return { verdict, slots };
}
