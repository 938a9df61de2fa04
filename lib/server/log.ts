import { pino } from "pino";

/** JSON lines on standard error. Arguments and messages are never logged. */
export const log = pino(
  { base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  pino.destination(2),
);

/** An error without its message, which may quote the values of a query. */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    stack: frames?.map((line) => line.trim()),
  };
}
