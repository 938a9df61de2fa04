import { ParaafError } from "@/lib/contract/errors";
import { databaseFaultOf } from "./db/database-fault";
import { describeError, log } from "./log";

/** What a caller is told of an error. One that no use case meant is logged, with `about`. */
export function asParaafError(error: unknown, about: object): ParaafError {
  if (error instanceof ParaafError) return error;
  log.error({ ...about, error: describeError(error) }, "A request failed");
  return databaseFaultOf(error)
    ? new ParaafError("unavailable", "The database cannot be used at the moment. Try again shortly.", {
        retryAfterSeconds: 1,
      })
    : new ParaafError("internal", "The request could not be completed. The server's log says where it failed.");
}
