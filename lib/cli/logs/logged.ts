import { ParaafError } from "@/lib/contract/errors";
import type { Json } from "@/lib/contract/json";
import { InputError } from "../check/input-error";
import type { Call } from "./read-call";
import type { Entry } from "./split-entries";

export interface Named {
  /** The call's own id, if it has one. The calls of a conversation are numbered after its id, as `id#2`. */
  id: string | number | undefined;
  entry: Pick<Entry, "line" | "item">;
}

/** A call in a log, or why there is none where one should be. */
export type Logged = Named & ({ call: Call; expected?: Json } | { error: string });

/** A fault of the input becomes a result, so that the rest of the log is still read. */
export function orFault<Result>(named: Named, read: () => Result): Named & (Result | { error: string }) {
  try {
    return { ...named, ...read() };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof ParaafError)) throw error;
    return { ...named, error: error.message };
  }
}
