import { pino, type DestinationStream } from "pino";
import { databaseFaultOf } from "./db/database-fault";

/** A stream that failed to write, as on a full disk, would keep its lines and try them for ever. They are given up. */
function openStandardError(): DestinationStream {
  return pino.destination(2).on("error", () => (standardError = openStandardError()));
}

let standardError = openStandardError();

/** JSON lines on standard error. Arguments and messages are never logged. */
export const log = pino(
  { base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  { write: (line) => standardError.write(line) },
);

/** An error without its message, which may quote the values of a query. */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    cause: databaseFaultOf(error),
    stack: frames?.map((line) => line.trim()),
  };
}
