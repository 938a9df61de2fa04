import type { Pool, PoolConfig } from "pg";
import type { Prisma, PrismaClient } from "@/.generated/prisma/sqlite/client";

export type Dialect = "sqlite" | "postgresql";
export type SqlValue = string | number | null;

export type Query = <Row>(text: string, values?: readonly SqlValue[]) => Promise<Row[]>;

export interface Queries {
  all: Query;
  /** For rows that cannot change unless a row that `all` gave does too, so that a commit need not read them again. */
  pinned: Query;
}

/** Something to read with raw SQL: a store, or the view of a plan. */
export interface Reader {
  sql: Queries;
  /** Where there is a limit to how much may be taken in, this counts what no reply shows. */
  weigh?: (size: number) => void;
}

/** Raw SQL with `?` placeholders, in the subset that both databases speak. */
export interface Sql extends Queries {
  /** Gives the number of rows changed. */
  run: (text: string, values?: readonly SqlValue[]) => Promise<number>;
  /** For a write that is not expected to fail. It need not have run yet, and if it does fail, so does the whole commit. */
  send: (text: string, values?: readonly SqlValue[]) => Promise<void>;
}

/** Something to query: the committed state, or a transaction. Both clients have the same models, so one type serves. */
export interface Store {
  prisma: Prisma.TransactionClient;
  sql: Sql;
}

export interface Listener {
  changed: (ids: string[]) => void;
  /** Listening has started, or started again. */
  mayHaveMissed: () => void;
}

/** What several instances on one database need. */
export interface Cluster {
  pool: Pool;
  /** Tells every instance which executions a transaction has changed. */
  announce: (store: Store, ids: readonly string[]) => Promise<void>;
  listen: (listener: Listener) => Promise<() => Promise<void>>;
}

/** How another thread reaches a database that is already open. `named` says whether statements may have names. */
export type ReaderAddress = { path: string } | { pool: PoolConfig; named: boolean };

export interface Connection {
  cluster: Cluster | null;
  dialect: Dialect;
  address: ReaderAddress;
  /** Sees committed data only, and never shares a connection with a transaction. */
  reader: Store & { prisma: PrismaClient };
  /** One at a time: the write queue sees to that. `work` ends with `settle`, which waits for all that it has sent. */
  transact: <Result>(work: (store: Store, settle: () => Promise<void>) => Promise<Result>) => Promise<Result>;
  close: () => Promise<void>;
}

/** Long enough for a large import or erasure; Prisma's own default is five seconds. */
export const TRANSACTION_LIMITS = { maxWait: 10_000, timeout: 600_000 } as const;
