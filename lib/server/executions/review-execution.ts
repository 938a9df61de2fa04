import type { LinkHolder, PersonCaller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { Execution } from "@/lib/contract/execution";
import type { ReviewPreview } from "@/lib/contract/form";
import type { Review } from "@/lib/contract/review";
import type { Judgement } from "@/lib/core/case";
import { applyReview } from "@/lib/core/steps/apply-review";
import { applyUserReview } from "@/lib/core/user-form/apply-user-review";
import type { App } from "../app";
import type { Transaction } from "../db/write-queue";
import { actorOf } from "../ledger/append-entry";
import { changesAnything, loadCase, toJudged } from "./load-case";
import { loadForChange } from "./load-execution";
import { readRecords } from "./read-records";
import { recordChange } from "./record-change";
import { notPending, statusAt, type Judged, type WholeExecution } from "./stored";
import { viewExecution } from "./view-execution";
import { withOtherCalls } from "./with-other-calls";

async function shownJudgement(tx: Transaction, { row, judged }: WholeExecution, number: number): Promise<Judgement> {
  if (number === row.judgement) return judged.judgement;
  const shown = (await readRecords(tx, row.id)).find((record) => record.judged && record.row.judgement === number);
  if (!shown?.judged)
    throw new ParaafError("stale", `${row.id} has no judgement ${number}; its newest is ${row.judgement}.`);
  return shown.judged.judgement;
}

async function weigh(
  tx: Transaction,
  person: PersonCaller | LinkHolder,
  id: string,
  review: Review,
): Promise<[WholeExecution, Judged]> {
  const execution = await loadForChange(tx, person, id);
  if (execution.row.shadow || statusAt(execution.row, tx.now) !== "pending")
    throw notPending(execution.row, tx.now, "reviewed");
  const named = await loadCase(tx, execution);
  const seen = { shown: await shownJudgement(tx, execution, review.judgement), current: execution.judged.judgement };
  const step =
    person.type === "user"
      ? applyUserReview(named, seen, review, person.name)
      : applyReview(named, seen, review, { email: person.name, groups: person.groups });
  if ("refused" in step) throw new ParaafError(step.refused, step.detail, { errors: step.errors });
  return [execution, toJudged(named, await withOtherCalls(tx, execution.row, named, step))];
}

export async function reviewExecution(
  app: App,
  person: PersonCaller | LinkHolder,
  id: string,
  review: Review,
): Promise<Execution> {
  const reviewed = await app.transaction(async (tx) => {
    const [execution, judged] = await weigh(tx, person, id, review);
    const changed = changesAnything(execution.judged, judged);
    const comment = review.comment?.trim() || undefined;
    if (!changed && !comment) return execution;
    return recordChange(tx, execution, {
      type: "reviewed",
      actor: actorOf(person),
      comment,
      judged: changed ? judged : undefined,
    });
  });
  return viewExecution(app, reviewed);
}

export async function previewReview(
  app: App,
  person: PersonCaller,
  id: string,
  review: Review,
): Promise<ReviewPreview> {
  const [, { judgement }] = await app.transaction((tx) => weigh(tx, person, id, review));
  return { verdict: judgement.verdict, slots: judgement.slots };
}
