// The entry of a worker thread. It reads the database through a connection of its own, which cannot write.
import { workerData } from "piscina";
import { keepUpTo } from "@/lib/core/kept";
import { asParaafError } from "../as-paraaf-error";
import { openReader } from "../db/open-reader";
import { CLAIM } from "../executions/claim-execution";
import { HOLD } from "../executions/hold-open-executions";
import { REJUDGE } from "../executions/rejudge-execution";
import { REVIEW } from "../executions/review-execution";
import { REVISE } from "../executions/revise-execution";
import { CALL } from "../executions/submit-call";
import { SUBMIT } from "../executions/submit-execution";
import { CONSENT } from "../presets/save-consented-preset";
import { REPLAY } from "../replay/replay-execution";
import { openSigner } from "../signing/open-signer";
import { runPlan, toRefusal, type Plan, type PlanName } from "./plan";
import type { Task, TaskReply, WorkerSetup } from "./pool";
import { runIfSmall } from "./small-plans";

const PLANS: Record<PlanName, Plan<never, unknown>> = {
  submit: SUBMIT,
  call: CALL,
  revise: REVISE,
  review: REVIEW,
  claim: CLAIM,
  rejudge: REJUDGE,
  hold: HOLD,
  consent: CONSENT,
  replay: REPLAY,
};

const { database, keyFile, takes } = workerData as WorkerSetup;
const source = { sql: await openReader(database), signer: openSigner(keyFile, { mayCreate: false }) };
const run = takes === "large" ? runPlan : runIfSmall;

// A character that is kept takes about twelve bytes.
if (takes === "large") keepUpTo(12_000_000);

export default async function work(task: Task): Promise<TaskReply> {
  try {
    return task && (await run(source, PLANS[task.name], task.input as never));
  } catch (error) {
    return { fault: toRefusal(asParaafError(error, { plan: task?.name })) };
  }
}
