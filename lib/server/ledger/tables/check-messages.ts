import type { Store } from "../../db/connection";
import type { MessageRunRow } from "../../db/rows";
import { chainHashes } from "../../messages/chain";
import { checkPage, type Sweep } from "./table-check";

/** A run can be as large as a request. */
const RUNS_A_PAGE = 100;

function textsOf(run: MessageRunRow): string[] {
  try {
    return (JSON.parse(run.messages) as unknown[]).map((message) => JSON.stringify(message));
  } catch {
    return [];
  }
}

function runFault(run: MessageRunRow, parent?: Pick<MessageRunRow, "thread" | "length">): string | undefined {
  if (run.parent !== null && !parent) return `Message run ${run.parent} is missing.`;
  const texts = textsOf(run);
  const intact =
    chainHashes(run.parent ?? run.thread, texts).at(-1) === run.hash &&
    run.length === (parent?.length ?? 0) + texts.length &&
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
export async function checkMessages(sweep: Sweep): Promise<void> {
  let after: string | undefined;
  do {
    const runs = await sweep.app.db.prisma.messageRun.findMany({
      where: { hash: { gt: after } },
      select: { hash: true },
      orderBy: { hash: "asc" },
      take: RUNS_A_PAGE,
    });
    const hashes = runs.map(({ hash }) => hash);
    await checkPage(sweep, hashes, findRunFaults);
    after = hashes.at(-1);
  } while (after !== undefined);
}
