import type { Execution, Question } from "@/lib/contract/execution";
import type { Json, JsonObject } from "@/lib/contract/json";

interface Told {
  /** The one result to give the model, however the call ended. */
  text: string;
  /** Null if Paraaf has no record of the call. */
  execution: Execution | null;
}

/** The tool ran just now and returned. `failed` means that its result was an error. */
export interface Returned<Result> extends Told {
  kind: "returned";
  status: "succeeded" | "failed";
  result: Result;
  /** What the model must know beside the result: that a person changed the call. `text` includes it. */
  note: string | null;
}

/** The tool ran just now and threw. */
export interface Threw extends Told {
  kind: "threw";
  status: "failed";
  error: unknown;
}

/** The tool ran before, and did not run again. `result` is the stored outcome. */
export interface Replayed extends Told {
  kind: "replayed";
  status: "succeeded" | "failed";
  result: Json | undefined;
  note: string | null;
}

export type NotRunStatus =
  | "pending"
  | "scheduled"
  | "running"
  | "blocked"
  | "rejected"
  | "cancelled"
  | "expired"
  | "aborted"
  | "invalid"
  | "unavailable";

/** An object that opens with `error`, so that Paraaf never takes its own words for a source of values. */
export interface NotRunOutput {
  error: string;
  paraaf: { status: NotRunStatus; execution?: string; url?: string; questions?: Question[] };
}

export interface NotRun extends Told {
  kind: "not_run";
  status: NotRunStatus;
  /** `text`, before it is written as JSON. */
  output: NotRunOutput;
}

export type CallResult<Result = unknown> = Returned<Result> | Threw | Replayed | NotRun;

/** What a tool gets beside its claimed arguments. In shadow mode there is no claim, and so no receipt. */
export interface RunContext {
  execution: string | null;
  receipt: string | null;
  signal?: AbortSignal;
}

export type Execute<Result, Args = JsonObject> = (args: Args, context: RunContext) => Result | Promise<Result>;
