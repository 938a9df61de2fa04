import type { Store } from "../../db/connection";
import type { ExecutionRow, Prisma } from "../../db/rows";
import { approvalRow } from "../../executions/store-approvals";
import { parseRecord, type ExecutionRecord } from "../../executions/stored";
import { compareTags } from "../../executions/tags";
import { threadOf } from "../../messages/names";
import { REBUILD } from "../mismatch";
import { readLinks } from "../read-chain";
import { findThreadsOf } from "./check-messages";
import { differingColumns, groupBy } from "./table-check";

/** One execution: its records that are not erased, and what the tables hold of it. */
interface Standing {
  id: string;
  records: ExecutionRecord[];
  row: ExecutionRow | undefined;
  approvals: Prisma.ApprovalCreateInput[];
}

function rowFault({ id, records, row }: Standing): string | undefined {
  const recorded = records.at(-1)?.row;
  if (!recorded) return `Execution ${id} is in no entry of the ledger.`;
  if (!row) return `Execution ${id} was deleted; entry ${recorded.lastSeq} records it.`;
  const columns = differingColumns(recorded, row);
  if (columns.length > 0) return `Execution ${id} does not match entry ${recorded.lastSeq}, in ${columns.join(", ")}.`;
}

function approvalFault({ id, records, approvals }: Standing): string | undefined {
  const newest = records.findLast(({ judged }) => judged);
  const recorded = newest?.judged?.facts.approvals ?? [];
  const added = approvals.find(({ position }) => recorded[position] === undefined);
  if (added) return `Approval ${added.position} of ${id} is in no entry of the ledger.`;
  for (const [position, approval] of recorded.entries()) {
    const [name, entry] = [`Approval ${position} of ${id}`, `entry ${newest?.row.lastSeq}`];
    const row = approvals.find((each) => each.position === position);
    if (!row) return `${name} was deleted; ${entry} records it.`;
    const columns = differingColumns(approvalRow(id, position, approval), row);
    if (columns.length > 0) return `${name} does not match ${entry}, in ${columns.join(", ")}.`;
  }
}

/** The messages themselves are checked apart; here, that what each judgement names is there. */
function messagesFault({ id, records }: Standing, threads: Map<string, string>): string | undefined {
  const bereft = records.find(({ judged, row }) => judged?.messages && threads.get(judged.messages) !== threadOf(row));
  if (bereft) return `The messages that entry ${bereft.row.lastSeq} of ${id} judged are missing.`;
}

function tagFault({ id, records }: Standing, tags: { tag: string }[] = []): string | undefined {
  const { missing, extra } = compareTags(records, tags);
  if (missing.length > 0) return `A tag of ${id} is missing, so a search or a limit could pass it over. ${REBUILD}`;
  if (extra.length > 0) return `A tag of ${id} is in no entry of the ledger. ${REBUILD}`;
}

async function readStandings(store: Store, ids: string[]): Promise<Standing[]> {
  const { prisma } = store;
  const links = groupBy(await readLinks(store, { where: { subject: { in: ids } } }), ({ subject }) => subject);
  const rows = new Map((await prisma.execution.findMany({ where: { id: { in: ids } } })).map((row) => [row.id, row]));
  const approvalRows = await prisma.approval.findMany({ where: { executionId: { in: ids } } });
  const approvals = groupBy(approvalRows, ({ executionId }) => executionId);
  return ids.map((id) => ({
    id,
    // A provider can be given any name, an execution's id too, so the subject alone does not say whose record it is.
    records: (links.get(id) ?? [])
      .flatMap(({ content }) => parseRecord(content) ?? [])
      .filter(({ row }) => row?.id === id),
    row: rows.get(id),
    approvals: approvals.get(id) ?? [],
  }));
}

export async function findExecutionFaults(store: Store, ids: string[]): Promise<Map<string, string>> {
  const standings = await readStandings(store, ids);
  const names = standings.flatMap(({ records }) => records.flatMap(({ judged }) => judged?.messages ?? []));
  const threads = await findThreadsOf(store, [...new Set(names)]);
  const seqs = standings.flatMap(({ row }) => row?.seq ?? []);
  const tagRows = await store.prisma.executionTag.findMany({ where: { executionSeq: { in: seqs } } });
  const tags = groupBy(tagRows, ({ executionSeq }) => executionSeq);

  const faults = new Map<string, string>();
  for (const standing of standings) {
    const fault =
      rowFault(standing) ??
      approvalFault(standing) ??
      messagesFault(standing, threads) ??
      tagFault(standing, tags.get(standing.row?.seq ?? 0));
    if (fault) faults.set(standing.id, fault);
  }
  return faults;
}
