import type { Store } from "../db/connection";
import { findExecutionsBySeq } from "../db/hot-path";
import { parseStored, type StoredExecution } from "./stored";

export interface StoredPage {
  items: StoredExecution[];
  nextCursor: string | null;
}

const ROWS_A_READ = 25;
const PAGE_CHARACTERS = 16 * 2 ** 20;

/**
 * `seqs` holds one more than `limit` if there is a next page. A record can be as large as a request, so a page of
 * large ones ends early: it could otherwise pass the longest string that Node can make.
 */
export async function loadPage({ sql }: Store, seqs: readonly number[], limit: number): Promise<StoredPage> {
  const wanted = seqs.slice(0, limit);
  const items: StoredExecution[] = [];
  let characters = 0;
  for (let start = 0; start < wanted.length && characters < PAGE_CHARACTERS; start += ROWS_A_READ) {
    for (const row of await findExecutionsBySeq(sql, wanted.slice(start, start + ROWS_A_READ))) {
      if (characters >= PAGE_CHARACTERS) break;
      characters += (row.judged?.length ?? 0) + (row.last?.length ?? 0);
      items.push(parseStored(row));
    }
  }
  const last = items.at(-1)?.row.seq;
  return { items, nextCursor: last === undefined || last === seqs.at(-1) ? null : String(last) };
}
