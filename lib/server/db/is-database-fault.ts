/** SQLite's and the network's codes, PostgreSQL's classes for lost connections and resources, and Prisma's for both. */
const FAULT_CODE =
  /^(SQLITE_(BUSY|LOCKED|READONLY|IOERR|FULL|CANTOPEN|CORRUPT|NOTADB)|E(CONN|PIPE|TIMEDOUT|HOSTUNREACH|NOTFOUND|AI_AGAIN)|(08|53|57|58)\w{3}$|25006$|P10\d\d$|P20(24|28|37)$)/;

/** The pg driver gives these no code. */
const FAULT_MESSAGE = /connection terminated|timeout exceeded when trying to connect|not queryable/i;

const NESTED = ["cause", "meta", "driverAdapterError"];

/** Whether the database failed, as opposed to the code. Prisma wraps the driver's error a few levels deep. */
export function isDatabaseFault(error: unknown, depth = 0): boolean {
  if (typeof error !== "object" || error === null || depth > 4) return false;
  const fields = error as Record<string, unknown>;
  return (
    [fields.code, fields.originalCode].some((code) => typeof code === "string" && FAULT_CODE.test(code)) ||
    (typeof fields.message === "string" && FAULT_MESSAGE.test(fields.message)) ||
    NESTED.some((key) => isDatabaseFault(fields[key], depth + 1))
  );
}
