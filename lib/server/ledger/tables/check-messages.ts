import type { Store } from "../../db/connection";
import type { MessageNodeRow, MessageRunRow } from "../../db/rows";
import { findNodeHashes, findNodes, findNodesAfter } from "../../db/message-nodes";
import { nameOf, rootOf, type Root } from "../../messages/names";
import { chainHash, messagesOf } from "../../messages/runs";
import { isIntact, listedIn } from "../../messages/tree";
import { checkPage, groupBy, type Sweep } from "./table-check";

/** A run or a node can be as large as a request. */
const ROWS_A_PAGE = 100;

function runFault(run: MessageRunRow, parent?: Pick<MessageRunRow, "thread" | "length">): string | undefined {
  if (run.parent !== null && !parent) return `Message run ${run.parent} is missing.`;
  const messages = messagesOf(run);
  const intact =
    chainHash(run.parent ?? run.thread, messages) === run.hash &&
    run.length === (parent?.length ?? 0) + messages.length &&
    run.thread === (parent ?? run).thread;
  if (!intact) return `Message run ${run.hash} was changed: it does not match its hash.`;
}

async function findRunFaults({ prisma }: Store, hashes: string[]): Promise<Map<string, string>> {
  const runs = await prisma.messageRun.findMany({ where: { hash: { in: hashes } } });
  const parents = await prisma.messageRun.findMany({
    where: { hash: { in: runs.flatMap(({ parent }) => parent ?? []) } },
    select: { hash: true, thread: true, length: true },
  });
  const faults = new Map<string, string>();
  for (const run of runs) {
    const fault = runFault(
      run,
      parents.find(({ hash }) => hash === run.parent),
    );
    if (fault) faults.set(run.hash, fault);
  }
  return faults;
}

/** Each run against its own hash and its parent. A judgement names its last run, which so covers all before it. */
async function checkRuns(sweep: Sweep): Promise<void> {
  let after: string | undefined;
  do {
    const runs = await sweep.app.db.prisma.messageRun.findMany({
      where: { hash: { gt: after } },
      select: { hash: true },
      orderBy: { hash: "asc" },
      take: ROWS_A_PAGE,
    });
    const hashes = runs.map(({ hash }) => hash);
    await checkPage(sweep, hashes, findRunFaults);
    after = hashes.at(-1);
  } while (after !== undefined);
}

async function nodeFault({ sql }: Store, node: MessageNodeRow): Promise<string | undefined> {
  if (!isIntact(node)) return `Message ${nameOf(node)} was changed: it does not match its hash.`;
  const listed = listedIn(node) ?? [];
  const stored = await findNodeHashes(sql.all, node.thread, listed);
  const missing = listed.find((hash) => !stored.includes(hash));
  return missing && `Message ${nameOf({ thread: node.thread, hash: missing })} is missing.`;
}

function hashesByThread(names: string[]): [thread: string, hashes: string[]][] {
  const byThread = groupBy(
    names.flatMap((name) => rootOf(name) ?? []),
    ({ thread }) => thread,
  );
  return [...byThread].map(([thread, roots]) => [thread, roots.map(({ hash }) => hash)]);
}

async function findNodeFaults(store: Store, names: string[]): Promise<Map<string, string>> {
  const faults = new Map<string, string>();
  for (const [thread, hashes] of hashesByThread(names)) {
    for (const found of await findNodes(store.sql, thread, hashes)) {
      const node = { thread, ...found };
      const fault = await nodeFault(store, node);
      if (fault) faults.set(nameOf(node), fault);
    }
  }
  return faults;
}

/** Each node against its own hash, and that all it lists is there. A judgement names a root, which so covers the rest. */
async function checkNodes(sweep: Sweep): Promise<void> {
  let after: Root | undefined = { thread: "", hash: "" };
  while (after) {
    const page: Root[] = await findNodesAfter(sweep.app.db.sql, after, ROWS_A_PAGE);
    await checkPage(sweep, page.map(nameOf), findNodeFaults);
    after = page.at(-1);
  }
}

export async function checkMessages(sweep: Sweep): Promise<void> {
  await checkRuns(sweep);
  await checkNodes(sweep);
}

/** The thread of each of these names whose root, or last run, is stored. */
export async function findThreadsOf({ prisma, sql }: Store, names: string[]): Promise<Map<string, string>> {
  const where = { hash: { in: names.filter((name) => !rootOf(name)) } };
  const runs = await prisma.messageRun.findMany({ where, select: { hash: true, thread: true } });
  const threads = new Map(runs.map(({ hash, thread }) => [hash, thread]));
  for (const [thread, hashes] of hashesByThread(names)) {
    for (const hash of await findNodeHashes(sql.all, thread, hashes)) threads.set(nameOf({ thread, hash }), thread);
  }
  return threads;
}
