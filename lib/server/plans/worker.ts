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
import type { Task, TaskReply, WorkerSetup } from "./workers";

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

/** A character that is kept takes about twelve bytes. */
keepUpTo(12_000_000);

const { database, keyFile } = workerData as WorkerSetup;
const source = { sql: await openReader(database), signer: openSigner(keyFile, { mayCreate: false }) };

export default function work({ name, input }: Task): Promise<TaskReply<unknown>> {
  return runPlan(source, PLANS[name], input as never).catch((error: unknown) => ({
    fault: toRefusal(asParaafError(error, { plan: name })),
  }));
}
