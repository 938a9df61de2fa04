import type { App } from "../app";
import { checking } from "../ledger/is-authentic";
import { readChecked, type CheckedExecution } from "./load-checked";

export interface StoredPage {
  items: CheckedExecution[];
  nextCursor: string | null;
}

const PAGE_CHARACTERS = 16 * 2 ** 20;

/**
 * `seqs` holds one more than `limit` if there is a next page. A record can be as large as a request, so a page of
 * large ones ends early: it could otherwise pass the longest string that Node can make.
 */
export async function loadPage(app: App, seqs: readonly number[], limit: number): Promise<StoredPage> {
  const items: CheckedExecution[] = [];
  let characters = 0;
  for await (const execution of readChecked(checking(app), seqs.slice(0, limit))) {
    items.push(execution);
    for (const { entry } of execution.entries) characters += entry.content?.length ?? 0;
    if (characters >= PAGE_CHARACTERS) break;
  }
  const last = seqs[items.length - 1];
  return { items, nextCursor: last === undefined || last === seqs.at(-1) ? null : String(last) };
}
