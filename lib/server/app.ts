import type { Config } from "./config";
import type { Cluster, Connection, Dialect } from "./db/connection";
import { openDatabase } from "./db/open-database";
import { createWriteQueue, type WriteQueue } from "./db/write-queue";
import { createChanges, type Changes } from "./executions/changes";
import { createWorkers, type Workers } from "./plans/workers";
import { upgradeCounters } from "./rebuild/upgrade-counters";
import { openSigner } from "./signing/open-signer";
import type { Signer } from "./signing/signer";

/** What every use case is handed. A process has one. */
export interface App {
  config: Config;
  dialect: Dialect;
  /** Committed data, to read. Inside a transaction, read through that instead. */
  db: Connection["reader"];
  transaction: WriteQueue["transaction"];
  failedLately: WriteQueue["failedLately"];
  signer: Signer;
  changes: Changes;
  workers: Workers;
  /** Null on SQLite, which has one instance. */
  cluster: Cluster | null;
  close: () => Promise<void>;
}

export async function openApp(config: Config): Promise<App> {
  const connection = await openDatabase(config);
  try {
    const head = await connection.reader.prisma.ledgerHead.findFirst();
    const signer = openSigner(config.keyFile, { mayCreate: !head?.signature });
    const changes = createChanges();
    const queue = createWriteQueue(connection, signer, changes.publish);
    const workers = createWorkers(config, connection.address);
    const app: App = {
      config,
      dialect: connection.dialect,
      db: connection.reader,
      transaction: queue.transaction,
      failedLately: queue.failedLately,
      signer,
      changes,
      workers,
      cluster: connection.cluster,
      async close() {
        changes.close();
        await workers.close();
        await queue.drain();
        await connection.close();
      },
    };
    await upgradeCounters(app);
    return app;
  } catch (error) {
    await connection.close();
    throw error;
  }
}
