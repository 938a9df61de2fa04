import type { Caller } from "@/lib/contract/access";
import type { ExecutionPage, ExecutionQuery } from "@/lib/contract/execution";
import type { App } from "../app";
import type { Prisma } from "../db/rows";
import { columnFilter, tagFilter } from "./filter-executions";
import { confinedTo } from "./load-execution";
import { loadPage, type StoredPage } from "./load-page";
import { viewExecution } from "./view-execution";

async function findSeqs({ db }: App, caller: Caller, query: ExecutionQuery, take: number): Promise<number[]> {
  const direction = query.order === "oldest" ? "asc" : "desc";
  const beyond = query.cursor === undefined ? {} : { [direction === "asc" ? "gt" : "lt"]: Number(query.cursor) };
  const [firstTag, ...otherTags] = tagFilter(query);
  const where: Prisma.ExecutionWhereInput = {
    AND: [
      { agent: confinedTo(caller) },
      columnFilter(query, new Date().toISOString()),
      ...otherTags.map((tag) => ({ tags: { some: { tag } } })),
    ],
  };
  if (firstTag === undefined) {
    const rows = await db.prisma.execution.findMany({
      where: { ...where, seq: beyond },
      orderBy: { seq: direction },
      take,
      select: { seq: true },
    });
    return rows.map(({ seq }) => seq);
  }
  // Starting from the tag walks its matches only, however many executions there are.
  const tags = await db.prisma.executionTag.findMany({
    where: { tag: firstTag, executionSeq: beyond, execution: where },
    orderBy: { executionSeq: direction },
    take,
  });
  return tags.map(({ executionSeq }) => executionSeq);
}

export async function findExecutions(app: App, caller: Caller, query: ExecutionQuery): Promise<StoredPage> {
  return loadPage(app.db, await findSeqs(app, caller, query, query.limit + 1), query.limit);
}

export async function listExecutions(app: App, caller: Caller, query: ExecutionQuery): Promise<ExecutionPage> {
  const { items, nextCursor } = await findExecutions(app, caller, query);
  return { items: items.map((stored) => viewExecution(app, stored, caller)), nextCursor };
}
