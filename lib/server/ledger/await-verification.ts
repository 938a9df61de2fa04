import { setTimeout as sleep } from "node:timers/promises";
import type { Verification } from "@/lib/contract/ledger";
import type { App } from "../app";
import { Mismatch } from "./mismatch";
import { createPace } from "./pace";
import { verifyLedger } from "./verify-ledger";

const WAIT_MILLISECONDS = 5000;
/** A result that came in between two requests waits this long for the next one. */
const KEPT_MILLISECONDS = 10_000;

interface Run {
  progress: number;
  endedAt: number | null;
  result: Promise<Verification>;
}

const runs = new WeakMap<App, Run>();

async function verify(app: App, onProgress: (share: number) => void): Promise<Verification> {
  const at = new Date().toISOString();
  try {
    return { state: "verified", at, ...(await verifyLedger(app, { rest: createPace(), onProgress })) };
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    const execution = error.subject?.match(/^exe_\w+$/)?.[0];
    return { state: "broken", at, fault: error.message, execution };
  }
}

function startRun(app: App): Run {
  const result = verify(app, (share) => (run.progress = share)).finally(() => (run.endedAt = performance.now()));
  const run: Run = { progress: 0, endedAt: null, result };
  runs.set(app, run);
  return run;
}

/** A long ledger takes more time than a request may. So a process runs one check at a time, and requests join it. */
export async function awaitVerification(app: App): Promise<Verification> {
  const known = runs.get(app);
  const run = known && performance.now() - (known.endedAt ?? Infinity) < KEPT_MILLISECONDS ? known : startRun(app);
  try {
    const result = await Promise.race([run.result, sleep(WAIT_MILLISECONDS, null, { ref: false })]);
    return result ?? { state: "running", progress: run.progress };
  } finally {
    if (run.endedAt !== null && runs.get(app) === run) runs.delete(app);
  }
}
