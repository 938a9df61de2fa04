import type { Caller } from "@/lib/contract/access";
import type { ExecutionPage, ExecutionQuery } from "@/lib/contract/execution";
import type { App } from "../app";
import type { Prisma } from "../db/rows";
import { notFoundBySecret } from "../secrets/found-by-secret";
import { audiencesOf, visibleTo } from "../teams/visibility";
import { columnFilter, tagFilter } from "./filter-executions";
import { withKnownNames } from "./known-names";
import { loadPage, type StoredPage } from "./load-page";
import { viewExecution } from "./view-execution";

async function findSeqs({ db }: App, caller: Caller, query: ExecutionQuery, take: number): Promise<number[]> {
  const direction = query.order === "oldest" ? "asc" : "desc";
  const beyond = query.cursor === undefined ? {} : { [direction === "asc" ? "gt" : "lt"]: Number(query.cursor) };
  const [firstTags, ...otherTags] = tagFilter(query);
  const where: Prisma.ExecutionWhereInput = {
    AND: [
      (await visibleTo(db, caller)) ?? {},
      columnFilter(query, new Date().toISOString()),
      ...otherTags.map((tags) => ({ tags: { some: { tag: { in: tags } } } })),
    ],
  };
  const page = { orderBy: { executionSeq: direction }, take } as const;
  const matching = { executionSeq: beyond, execution: where };
  const merged = (found: { executionSeq: number }[][]): number[] =>
    [...new Set(found.flat().map(({ executionSeq }) => executionSeq))]
      .sort((a, b) => (direction === "asc" ? a - b : b - a))
      .slice(0, take);

  // Starting from a tag, or from a small team, walks its matches only, however many executions there are.
  if (firstTags) {
    return merged(
      await Promise.all(
        firstTags.map((tag) => db.prisma.executionTag.findMany({ where: { tag, ...matching }, ...page })),
      ),
    );
  }
  const hasOwnIndex = (query.status ?? query.tool ?? query.agent ?? query.conversation ?? query.from) !== undefined;
  const audiences = hasOwnIndex ? null : await audiencesOf(db, caller);
  if (audiences) {
    return merged(
      await Promise.all(
        audiences.map((own) => db.prisma.audience.findMany({ where: { ...own, ...matching }, ...page })),
      ),
    );
  }
  const rows = await db.prisma.execution.findMany({
    where: { ...where, seq: beyond },
    orderBy: { seq: direction },
    take,
    select: { seq: true },
  });
  return rows.map(({ seq }) => seq);
}

/** It reads on until the page is full, since a short page with a cursor would say that a guess was right. */
async function findSeqsButSecrets(app: App, caller: Caller, query: ExecutionQuery, take: number): Promise<number[]> {
  if (query.q === undefined || caller.role === "agent") return findSeqs(app, caller, query, take);
  const kept: number[] = [];
  for (let { cursor } = query; ;) {
    const seqs = await findSeqs(app, caller, { ...query, cursor }, take);
    kept.push(...(await notFoundBySecret(app.db, query.q, seqs)));
    if (seqs.length < take || kept.length >= take) return kept.slice(0, take);
    cursor = String(seqs.at(-1));
  }
}

export async function findExecutions(app: App, caller: Caller, query: ExecutionQuery): Promise<StoredPage> {
  const seqs = await findSeqsButSecrets(app, caller, await withKnownNames(app.db, query), query.limit + 1);
  return loadPage(app, seqs, query.limit);
}

export async function listExecutions(app: App, caller: Caller, query: ExecutionQuery): Promise<ExecutionPage> {
  const { items, nextCursor } = await findExecutions(app, caller, query);
  return { items: items.map((stored) => viewExecution(app, stored, caller)), nextCursor };
}
