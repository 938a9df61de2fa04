import type { Store } from "../db/connection";
import type { EntryRow, HeadRow, Prisma, RecordRow } from "../db/rows";
import { Mismatch } from "./mismatch";

/** The kind of entry that accounts for the blank records of its subject. */
export const ERASED = "content.erased";

export const PAGE = 200;

/** An entry with its record. */
export type Link = EntryRow & Omit<RecordRow, "seq">;

export async function readLinks(
  { prisma }: Store,
  query: Omit<Prisma.LedgerEntryFindManyArgs, "select">,
): Promise<Link[]> {
  const entries = await prisma.ledgerEntry.findMany({ orderBy: { seq: "asc" }, ...query, include: { record: true } });
  return entries.map(({ record, ...entry }) => ({
    ...entry,
    salt: record?.salt ?? null,
    content: record?.content ?? null,
  }));
}

export async function readHead({ prisma }: Store): Promise<HeadRow> {
  const head = await prisma.ledgerHead.findUnique({ where: { id: 1 } });
  if (!head) throw new Mismatch("The ledger's head is missing.");
  return head;
}

/**
 * The chain in pages, and last the head that it ends in. Entries that are written meanwhile are left out, unless one
 * is an erasure: that may have blanked a record before it was read, so the reading goes on to take it in.
 */
export async function* readChain(store: Store): AsyncGenerator<Link[] | HeadRow> {
  let head = await readHead(store);
  let after: number | undefined;
  for (;;) {
    const links = await readLinks(store, { where: { seq: { gt: after, lte: head.seq } }, take: PAGE });
    if (links.length > 0) {
      after = links.at(-1)?.seq;
      yield links;
      continue;
    }
    const newer = await readHead(store);
    const where = { kind: ERASED, seq: { gt: head.seq, lte: newer.seq } };
    if (!(await store.prisma.ledgerEntry.findFirst({ where }))) return yield head;
    head = newer;
  }
}
