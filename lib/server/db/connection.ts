import type { Pool } from "pg";
import type { Prisma, PrismaClient } from "@/.generated/prisma/sqlite/client";

export type Dialect = "sqlite" | "postgresql";
export type SqlValue = string | number | null;

/** Raw SQL with `?` placeholders, in the subset that both databases speak. */
export interface Sql {
  all: <Row>(text: string, values?: readonly SqlValue[]) => Promise<Row[]>;
  /** Gives the number of rows changed. */
  run: (text: string, values?: readonly SqlValue[]) => Promise<number>;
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

export interface Connection {
  cluster: Cluster | null;
  dialect: Dialect;
  /** Sees committed data only, and never shares a connection with a transaction. */
  reader: Store & { prisma: PrismaClient };
  /** One at a time: the write queue sees to that. */
  transact: <Result>(work: (store: Store) => Promise<Result>) => Promise<Result>;
  close: () => Promise<void>;
}

/** Long enough for a large import or erasure; Prisma's own default is five seconds. */
export const TRANSACTION_LIMITS = { maxWait: 10_000, timeout: 600_000 } as const;
