import { pino, type DestinationStream } from "pino";
import { databaseFaultOf } from "./db/database-fault";

/**
 * A stream that failed to write, as on a full disk, would try its lines for ever when the process exits. So it is given
 * up, for one that writes each line at once and has none left by then.
 */
function openStandardError({ sync }: { sync: boolean }): DestinationStream {
  const stream = pino.destination({ dest: 2, sync });
  return stream.on("error", () => {
    stream.destroy();
    standardError = openStandardError({ sync: true });
  });
}

let standardError = openStandardError({ sync: false });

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
