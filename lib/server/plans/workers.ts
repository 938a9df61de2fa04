import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Piscina } from "piscina";
import { ParaafError } from "@/lib/contract/errors";
import type { Config } from "../config";
import type { ReaderAddress } from "../db/connection";
import { PROJECT_ROOT } from "../project-root";
import { createTurns, type Turns } from "../turns";
import type { Plan, PlanName, Planned, Refusal } from "./plan";

/** A worker that ends takes what it remembers of conversations with it. */
const IDLE_MILLISECONDS = 120_000;

export interface WorkerSetup {
  database: ReaderAddress;
  keyFile: string;
}

export interface Task {
  name: PlanName;
  input: unknown;
}

/** An error loses its code between threads, so a fault that the caller should hear of comes as data. */
export type TaskReply<Result> = Planned<Result> | { fault: Refusal };

/** The threads that make large plans. None is started until one is needed. */
export interface Workers {
  /** For a large body, from its parsing to its reply. Parsed, it takes several times the memory. */
  intake: Turns;
  /** Take one for each `run`, so that nothing ever waits in the pool itself. */
  turns: Turns;
  run: <Input, Result>(plan: Plan<Input, Result>, input: Input) => Promise<Planned<Result>>;
  close: () => Promise<void>;
}

export function createWorkers({ workers, keyFile }: Config, database: ReaderAddress): Workers {
  let pool: Promise<Piscina> | undefined;
  async function openPool(): Promise<Piscina> {
    // Large calls leave much garbage on every thread, and V8 would let a heap grow to four times what is in use.
    setFlagsFromString("--heap-growing-percent=30");
    const { Piscina } = await import("piscina");
    return new Piscina({
      filename: join(PROJECT_ROOT, "dist/worker.js"),
      workerData: { database, keyFile } satisfies WorkerSetup,
      minThreads: 0,
      maxThreads: workers,
      idleTimeout: IDLE_MILLISECONDS,
      // Between tasks its event loop must go on, to hear of a database connection that is lost.
      atomics: "disabled",
    });
  }
  return {
    intake: createTurns(workers + 1),
    turns: createTurns(workers),
    async run<Input, Result>({ name }: Plan<Input, Result>, input: Input) {
      const reply = (await (await (pool ??= openPool())).run({ name, input } satisfies Task)) as TaskReply<Result>;
      if ("fault" in reply) throw new ParaafError(...reply.fault);
      return reply;
    },
    close: async () => (await pool)?.destroy(),
  };
}
