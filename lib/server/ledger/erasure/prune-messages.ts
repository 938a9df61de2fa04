import type { ExecutionRow } from "../../db/rows";
import type { Transaction } from "../../db/write-queue";
import { readRecords } from "../../executions/read-records";
import { threadOf } from "../../messages/chain";
import { PAGE } from "../read-chain";

/** The thread's runs that no judgement of a surviving execution read. */
async function unneededRuns(tx: Transaction, row: ExecutionRow): Promise<string[]> {
  const { agent, conversation } = row;
  const runs = await tx.prisma.messageRun.findMany({
    where: { thread: threadOf(row) },
    select: { hash: true, parent: true },
  });
  const parents = new Map(runs.map(({ hash, parent }) => [hash, parent]));
  const survivors =
    conversation === null
      ? []
      : await tx.prisma.execution.findMany({
          where: { conversation, agent },
          select: { id: true },
          orderBy: { seq: "desc" },
        });
  // The newest execution usually needs the whole chain, and then the others need not be read.
  for (const { id } of survivors) {
    if (parents.size === 0) break;
    for (const { judged } of await readRecords(tx, id)) {
      let hash = judged?.messages;
      while (hash) {
        const parent = parents.get(hash);
        parents.delete(hash);
        hash = parent;
      }
    }
  }
  return [...parents.keys()];
}

/** `erased` are the rows as they stood before, since a thread is named after its conversation. */
export async function pruneMessages(tx: Transaction, erased: ExecutionRow[]): Promise<void> {
  for (const row of new Map(erased.map((each) => [threadOf(each), each])).values()) {
    const hashes = await unneededRuns(tx, row);
    for (let start = 0; start < hashes.length; start += PAGE) {
      await tx.prisma.messageRun.deleteMany({ where: { hash: { in: hashes.slice(start, start + PAGE) } } });
    }
  }
}
