import { performance } from "node:perf_hooks";
import type { Piscina } from "piscina";
import { describeError, log } from "../log";
import type { Plan, Planned } from "./plan";
import { openPool, runOn, type WorkerSetup } from "./pool";

const TASKS_A_WORKER = 8;
/** Threads cost memory, so they start only after this many plans with the serving thread this busy throughout. */
const SATURATED = { share: 0.8, plans: 100 };
const WINDOW_MILLISECONDS = 1000;
const IDLE_MILLISECONDS = 5000;

/** Threads that take small plans off a serving thread which cannot keep up. They never get a large one to wait behind. */
export interface Overflow {
  /** `here` makes the plan on this thread. */
  run: <Input, Result>(
    plan: Plan<Input, Result>,
    input: Input,
    here: () => Promise<Planned<Result> | null>,
  ) => Promise<Planned<Result> | null>;
  close: () => Promise<void>;
}

/** Call the result for each plan. */
function watchLoad(): () => boolean {
  let [since, plans] = [performance.eventLoopUtilization(), 0];
  return () => {
    plans++;
    const { active, idle, utilization } = performance.eventLoopUtilization(since);
    if (active + idle < WINDOW_MILLISECONDS) return false;
    since = performance.eventLoopUtilization();
    if (utilization < SATURATED.share) plans = 0;
    return plans >= SATURATED.plans;
  };
}

export function createOverflow(setup: Omit<WorkerSetup, "takes">, threads: number): Overflow {
  const isSaturated = watchLoad();
  let starting: Promise<void> | null = null;
  let started: { pool: Piscina; idle: NodeJS.Timeout } | null = null;
  let underWay = 0;

  async function close(): Promise<void> {
    await starting;
    const closing = started;
    [starting, started] = [null, null];
    clearTimeout(closing?.idle);
    await closing?.pool.close();
  }

  async function start(): Promise<void> {
    const sizes = { minThreads: threads, maxThreads: threads, concurrentTasksPerWorker: TASKS_A_WORKER };
    const pool = await openPool({ ...setup, takes: "small" }, sizes);
    await runOn(pool, null);
    started = { pool, idle: setTimeout(close, IDLE_MILLISECONDS).unref() };
  }

  return {
    async run({ name }, input, here) {
      if (isSaturated()) {
        starting ??= start().catch((error) => log.warn({ error: describeError(error) }, "A worker did not start"));
        started?.idle.refresh();
      }
      if (!started || underWay >= threads * TASKS_A_WORKER) return here();
      // A call now and then does not keep them.
      if (underWay > 1) started.idle.refresh();
      underWay++;
      try {
        return await runOn(started.pool, { name, input });
      } finally {
        underWay--;
      }
    },
    close,
  };
}
