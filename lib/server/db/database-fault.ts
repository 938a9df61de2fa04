/** By SQLite's, the network's, PostgreSQL's and Prisma's codes, and by the pg driver's words where it gives no code. */
const CAUSES: [sign: RegExp, cause: string][] = [
  [/^(SQLITE_FULL|53100$)/, "The database's disk is full"],
  [/^(SQLITE_(IOERR|CANTOPEN)|58\w{3}$)/, "The database's files cannot be read or written; its disk may be full"],
  [/^(SQLITE_READONLY|25006$)/, "The database is read-only"],
  [/^SQLITE_(CORRUPT|NOTADB)/, "The database file is damaged"],
  [/^(SQLITE_(BUSY|LOCKED)|55P03$)/, "Another process has held the ledger's lock for too long"],
  [/^(57014|25P03|P1008|P2024|P2028)$|^Query read timeout/, "The database took too long"],
  [/^(53\w{3}|P2037)$/, "The database is out of memory or connections"],
  [
    /^(E(CONN|PIPE|TIMEDOUT|HOSTUNREACH|NOTFOUND|AI_AGAIN)|(08|57)\w{3}$|P10\d\d$)|connection terminated|timeout exceeded when trying to connect|not queryable/i,
    "The database cannot be reached",
  ],
  // When a transaction begins or ends, Prisma passes its adapter's error on with only this name for it.
  [/^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)$/, "The database cannot be reached"],
];

/** Prisma wraps the driver's error a few levels deep. */
function signsOf(error: unknown, depth = 0): string[] {
  if (typeof error !== "object" || error === null || depth > 4) return [];
  const { code, originalCode, message, cause, meta, driverAdapterError } = error as Record<string, unknown>;
  return [
    ...[code, originalCode, message].filter((sign) => typeof sign === "string"),
    ...[cause, meta, driverAdapterError].flatMap((inner) => signsOf(inner, depth + 1)),
  ];
}

/** Why the database failed, in words that quote no query. Undefined if it was the code that failed. */
export function databaseFaultOf(error: unknown): string | undefined {
  const signs = signsOf(error);
  return CAUSES.find(([sign]) => signs.some((each) => sign.test(each)))?.[1];
}
