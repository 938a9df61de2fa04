import { deleteNodes, findOutline } from "../../db/message-nodes";
import type { ExecutionRow } from "../../db/rows";
import { inChunks } from "../../db/statements";
import type { Transaction } from "../../db/write-queue";
import { readRecords } from "../../executions/read-records";
import { nameOf, rootOf, threadOf } from "../../messages/names";
import { isIntact, listedIn } from "../../messages/tree";

/** Each node and run of a thread by its name, with the names of those that it rests on. */
async function storedIn(tx: Transaction, thread: string): Promise<Map<string, string[]>> {
  const stored = new Map<string, string[]>();
  const runs = await tx.prisma.messageRun.findMany({ where: { thread }, select: { hash: true, parent: true } });
  for (const { hash, parent } of runs) stored.set(hash, parent === null ? [] : [parent]);
  const named = (hash: string): string => nameOf({ thread, hash });
  for (const node of await findOutline(tx.sql, thread)) {
    stored.set(named(node.hash), ((isIntact(node) && listedIn(node)) || []).map(named));
  }
  return stored;
}

/** The names of what no judgement of a surviving execution read. */
async function unneededIn(tx: Transaction, row: ExecutionRow): Promise<string[]> {
  const { agent, conversation } = row;
  const unneeded = await storedIn(tx, threadOf(row));
  const survivors =
    conversation === null
      ? []
      : await tx.prisma.execution.findMany({
          where: { conversation, agent },
          select: { id: true },
          orderBy: { seq: "desc" },
        });
  for (const { id } of survivors) {
    if (unneeded.size === 0) break;
    const needed = (await readRecords(tx, id)).flatMap(({ judged }) => judged?.messages ?? []);
    for (const name of needed) {
      needed.push(...(unneeded.get(name) ?? []));
      unneeded.delete(name);
    }
  }
  return [...unneeded.keys()];
}

/** `erased` are the rows as they stood before, since a thread is named after its conversation. */
export async function pruneMessages(tx: Transaction, erased: ExecutionRow[]): Promise<void> {
  for (const [thread, row] of new Map(erased.map((each) => [threadOf(each), each]))) {
    const names = await unneededIn(tx, row);
    await deleteNodes(
      tx.sql,
      thread,
      names.flatMap((name) => rootOf(name)?.hash ?? []),
    );
    for (const hashes of inChunks(names.filter((name) => !rootOf(name)))) {
      await tx.prisma.messageRun.deleteMany({ where: { hash: { in: hashes } } });
    }
  }
}
