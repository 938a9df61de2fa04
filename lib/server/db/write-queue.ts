import { setImmediate } from "node:timers/promises";
import { signHead, trustHead } from "../ledger/head";
import type { Signer } from "../signing/signer";
import type { Connection, Store } from "./connection";
import { databaseFaultOf } from "./database-fault";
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
  /**
   * Settles only after the commit. Never start one inside another: it would wait for itself. Nothing is committed if
   * `gone` has fired by then. That undoes all that shared the commit, so any work may be run a second time.
   */
  transaction: <Result>(work: (tx: Transaction) => Promise<Result>, gone?: AbortSignal) => Promise<Result>;
  /** Whether the database has refused a write in the last minute. */
  failedLately: () => boolean;
  drain: () => Promise<void>;
}

interface Job {
  /** Does the work, and gives the function that hands its result over. */
  run: (tx: Transaction) => Promise<() => void>;
  reject: (error: unknown) => void;
  gone: AbortSignal | undefined;
}

class Abandoned extends Error {}

/** A client that has just left is noticed in two turns of the event loop: one to read its socket, and one to close it. */
async function requireAwaited(jobs: Job[]): Promise<void> {
  if (!jobs.some(({ gone }) => gone)) return;
  await setImmediate();
  await setImmediate();
  if (jobs.some(({ gone }) => gone?.aborted)) throw new Abandoned();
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
  let failedAt = -Infinity;
  const noteFailure = (error: unknown): void => {
    if (databaseFaultOf(error)) failedAt = performance.now();
  };

  async function runTogether(jobs: Job[], store: Store, changed: Set<string>): Promise<(() => void)[]> {
    const start = await trustHead(signer, await lockHead(store.sql), trusted);
    const replies: (() => void)[] = [];
    let head = start;
    for (const job of jobs) {
      const tx: Transaction = { ...store, signer, head, now: new Date().toISOString(), changed };
      await store.sql.send("SAVEPOINT job");
      try {
        replies.push(await job.run(tx));
        head = tx.head;
      } catch (error) {
        // Where the database has given the whole transaction up, the first error is the one that says why.
        await store.sql.run("ROLLBACK TO job").catch(() => Promise.reject(error));
        noteFailure(error);
        replies.push(() => job.reject(error));
      }
    }
    trusted = head === start ? start : await signHead(signer, head);
    if (head !== start) await saveHead(store.sql, trusted);
    await connection.cluster?.announce(store, [...changed]);
    return replies;
  }

  /** Lets in the requests that are already on their sockets, until a turn of the event loop brings no more work. */
  async function letOthersJoin(): Promise<void> {
    await setImmediate();
    let seen = 0;
    while (seen < waiting.length && waiting.length < JOBS_A_COMMIT) {
      seen = waiting.length;
      await setImmediate();
    }
  }

  async function commit(jobs: Job[]): Promise<void> {
    const changed = new Set<string>();
    try {
      const replies = await connection.transact(async (store, settle) => {
        const done = await runTogether(jobs, store, changed).finally(settle);
        await requireAwaited(jobs);
        return done;
      });
      for (const reply of replies) reply();
      onCommit(changed);
    } catch (error) {
      if (error instanceof Abandoned) return void waiting.unshift(...jobs);
      noteFailure(error);
      for (const job of jobs) job.reject(error);
    }
  }

  async function work(): Promise<void> {
    do {
      await letOthersJoin();
      const jobs = waiting.splice(0, JOBS_A_COMMIT);
      for (const { gone, reject } of jobs) if (gone?.aborted) reject(gone.reason);
      await commit(jobs.filter(({ gone }) => !gone?.aborted));
    } while (waiting.length > 0);
    working = null;
  }

  return {
    transaction: (task, gone) =>
      new Promise((resolve, reject) => {
        waiting.push({ run: (tx) => task(tx).then((result) => () => resolve(result)), reject, gone });
        working ??= work();
      }),
    failedLately: () => performance.now() - failedAt < 60_000,
    drain: async () => working ?? undefined,
  };
}
