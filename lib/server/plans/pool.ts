import { join } from "node:path";
import type { Piscina } from "piscina";
import { ParaafError } from "@/lib/contract/errors";
import type { ReaderAddress } from "../db/connection";
import { describeError, log } from "../log";
import { PROJECT_ROOT } from "../project-root";
import type { PlanName, Planned, Refusal } from "./plan";

export interface WorkerSetup {
  database: ReaderAddress;
  keyFile: string;
  takes: "large" | "small";
}

/** Null asks for nothing but a sign that the worker has started. */
export type Task = { name: PlanName; input: unknown } | null;

/** An error loses its code between threads, so a fault that the caller should hear of comes as data. */
export type TaskReply = Planned<unknown> | { fault: Refusal } | null;

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

export async function openPool(workerData: WorkerSetup, options: Options): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const filename = join(PROJECT_ROOT, "dist/worker.js");
  // Between tasks its event loop must go on, to hear of a database connection that is lost.
  const pool = new Piscina({ filename, workerData, atomics: "disabled", ...options });
  return pool.on("error", (error) => log.warn({ error: describeError(error) }, "An idle worker failed"));
}

/** Null if the pool takes small plans, and this one is not. */
export async function runOn<Result>(pool: Piscina, task: Task): Promise<Planned<Result> | null> {
  const reply = (await pool.run(task)) as TaskReply;
  if (reply && "fault" in reply) throw new ParaafError(...reply.fault);
  return reply as Planned<Result> | null;
}
