import type { Caller } from "@/lib/contract/access";
import type { Queue, QueueItem, QueueQuery, QueueView } from "@/lib/contract/queue";
import { isOpen } from "@/lib/contract/slot";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { App } from "../app";
import type { ExecutionRow, Prisma } from "../db/rows";
import { loadPage } from "../executions/load-page";
import { statusAt, type StoredExecution } from "../executions/stored";
import { visibleTo } from "../teams/visibility";
import { readViewers } from "./presence";
import { canAct, parseWaitingFor } from "./waiting-for";

const REASONS_SHOWN = 4;

interface Selection {
  where: Prisma.ExecutionWhereInput;
  count: number;
}

async function selectViews({ db }: App, caller: Caller, now: string): Promise<Record<QueueView, Selection>> {
  const visible = await visibleTo(db, caller);
  const pending = { ...visible, status: "pending", expiresAt: { gt: now } };
  const groups = (await db.prisma.execution.groupBy({ by: ["waitingFor"], where: pending, _count: true })).flatMap(
    ({ waitingFor, _count }) =>
      waitingFor === null ? [] : [{ text: waitingFor, count: _count, ...parseWaitingFor(waitingFor) }],
  );
  const isMine = (group: (typeof groups)[number]): boolean => caller.type === "person" && canAct(group, caller);
  const among = (chosen: typeof groups): Selection => ({
    where:
      chosen.length === groups.length ? pending : { ...pending, waitingFor: { in: chosen.map(({ text }) => text) } },
    count: chosen.reduce((total, { count }) => total + count, 0),
  });
  const counted = async (where: Selection["where"]): Promise<Selection> => ({
    where,
    count: await db.prisma.execution.count({ where }),
  });
  return {
    all: among(groups),
    mine: among(groups.filter(isMine)),
    user: among(groups.filter(({ user }) => user)),
    approver: among(groups.filter((group) => group.seats.length > 0 && !isMine(group))),
    scheduled: await counted({ ...visible, status: "cleared", expiresAt: { gt: now }, notBefore: { gt: now } }),
    unfinished: await counted({ ...visible, status: "running" }),
  };
}

/** Of the tools in force; a page has few distinct ones. */
async function readTitles(
  { db }: App,
  page: readonly StoredExecution[],
): Promise<(row: ExecutionRow) => string | null> {
  const names = [...new Set(page.map(({ row }) => row.tool))];
  const tools = await db.prisma.toolVersion.findMany({ where: { name: { in: names }, retiredAt: null } });
  const titled = tools.map((tool) => ({ ...tool, title: (JSON.parse(tool.definition) as ToolDefinition).title }));
  return (row) => titled.find(({ provider, name }) => provider === row.provider && name === row.tool)?.title ?? null;
}

function viewItem({ row, judged }: StoredExecution, now: string, title: string | null, viewers: string[]): QueueItem {
  const { id, tool, provider, agent, user, judgement, createdAt, notBefore, expiresAt, claimedAt } = row;
  const slots = judged?.judgement.slots ?? [];
  const open = slots.filter(isOpen);
  const unknown = open.filter(({ state }) => state === "unknown").length;
  return {
    ...{ id, tool, provider, agent, user, judgement, createdAt, notBefore, expiresAt, claimedAt },
    status: statusAt(row, now),
    title,
    action: slots.find((slot) => slot.id === "intent:action")?.value ?? null,
    unknown,
    unconfirmed: open.length - unknown,
    reasons: open
      .slice(0, REASONS_SHOWN)
      .flatMap(({ id: slot, reasons: [reason] }) => (reason ? [{ ...reason, slot }] : [])),
    viewers,
  };
}

export async function readQueue(app: App, caller: Caller, { view, limit, cursor }: QueueQuery): Promise<Queue> {
  const now = new Date().toISOString();
  const views = await selectViews(app, caller, now);
  const found = await app.db.prisma.execution.findMany({
    where: { ...views[view].where, seq: { gt: Number(cursor ?? 0) } },
    orderBy: { seq: "asc" },
    take: limit + 1,
    select: { seq: true },
  });
  const seqs = found.map(({ seq }) => seq);
  const viewersOf = await readViewers(app, caller.name);
  const { items, nextCursor } = await loadPage(app, seqs, limit);
  const titleOf = await readTitles(app, items);
  return {
    items: items.map((stored) => viewItem(stored, now, titleOf(stored.row), viewersOf(stored.row.id))),
    nextCursor,
    counts: Object.fromEntries(Object.entries(views).map(([name, { count }]) => [name, count])) as Queue["counts"],
  };
}
