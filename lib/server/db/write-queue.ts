import { setImmediate } from "node:timers/promises";
import { signHead, trustHead } from "../ledger/head";
import type { Signer } from "../signing/signer";
import type { Connection, Store } from "./connection";
import { lockHead, saveHead } from "./hot-path";
import type { HeadRow } from "./rows";

/** The only way to write. While it is open no other transaction runs, in any process. */
export interface Transaction extends Store {
  signer: Signer;
  /** The clock, read once the lock was held. */
  now: string;
  /** The end of the ledger, as this transaction has left it so far. */
  head: HeadRow;
  /** The executions that it changed: their polls are woken after the commit. */
  changed: Set<string>;
}

export interface WriteQueue {
  /** Settles only after the commit. Never start one inside another: it would wait for itself. */
  transaction: <Result>(work: (tx: Transaction) => Promise<Result>) => Promise<Result>;
  drain: () => Promise<void>;
}

interface Job {
  /** Does the work, and gives the function that hands its result over. */
  run: (tx: Transaction) => Promise<() => void>;
  reject: (error: unknown) => void;
}

/** PostgreSQL slows down beyond 64 savepoints in one transaction. */
const JOBS_A_COMMIT = 32;

/** Work that arrives together shares one synced commit. Each piece has a savepoint, so it fails alone. */
export function createWriteQueue(
  connection: Connection,
  signer: Signer,
  onCommit: (changed: Set<string>) => void,
): WriteQueue {
  const waiting: Job[] = [];
  let working: Promise<void> | null = null;
  let trusted: HeadRow | null = null;

  async function runTogether(jobs: Job[], store: Store, changed: Set<string>): Promise<(() => void)[]> {
    const start = await trustHead(signer, await lockHead(store.sql), trusted);
    const replies: (() => void)[] = [];
    let head = start;
    for (const job of jobs) {
      const tx: Transaction = { ...store, signer, head, now: new Date().toISOString(), changed };
      await store.sql.run("SAVEPOINT job");
      try {
        replies.push(await job.run(tx));
        head = tx.head;
      } catch (error) {
        // Where the database has given the whole transaction up, the first error is the one that says why.
        await store.sql.run("ROLLBACK TO job").catch(() => Promise.reject(error));
        replies.push(() => job.reject(error));
      }
    }
    trusted = head === start ? start : await signHead(signer, head);
    if (head !== start) await saveHead(store.sql, trusted);
    await connection.cluster?.announce(store, [...changed]);
    return replies;
  }

  /** Lets in the requests that are already on their sockets, until a turn of the event loop brings no more work. */
  async function gather(): Promise<void> {
    await setImmediate();
    let seen = 0;
    while (seen < waiting.length && waiting.length < JOBS_A_COMMIT) {
      seen = waiting.length;
      await setImmediate();
    }
  }

  async function work(): Promise<void> {
    do {
      await gather();
      const jobs = waiting.splice(0, JOBS_A_COMMIT);
      const changed = new Set<string>();
      try {
        const replies = await connection.transact((store) => runTogether(jobs, store, changed));
        for (const reply of replies) reply();
        onCommit(changed);
      } catch (error) {
        for (const job of jobs) job.reject(error);
      }
    } while (waiting.length > 0);
    working = null;
  }

  return {
    transaction: (task) =>
      new Promise((resolve, reject) => {
        waiting.push({ run: (tx) => task(tx).then((result) => () => resolve(result)), reject });
        working ??= work();
      }),
    drain: async () => working ?? undefined,
  };
}
