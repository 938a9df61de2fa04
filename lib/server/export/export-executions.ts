import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Caller } from "@/lib/contract/access";
import { EXPORT_TYPES, type Exported, type ExportQuery } from "@/lib/contract/export";
import type { App } from "../app";
import { dayAt } from "../days";
import { findExecutions } from "../executions/list-executions";
import { screen } from "../secrets/screen";
import { cellsOf, type Cell } from "./columns";
import { CSV_HEAD, toCsv } from "./csv";
import { toExported } from "./to-exported";
import { toWorkbook } from "./workbook";

const AT_A_TIME = 200;

type Pages = AsyncIterable<Exported[]>;
type Chunks = AsyncIterable<string> | Buffer[];

/** One page is in memory at a time, and the next is read only once it has been taken. */
async function* pagesOf(app: App, caller: Caller, { format, ...query }: ExportQuery): Pages {
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await findExecutions(app, caller, { ...query, limit: AT_A_TIME, cursor });
    yield await screen(
      app,
      caller,
      items.map((checked) => toExported(app, caller, checked)),
    );
    cursor = nextCursor ?? undefined;
    // SQLite answers without ever giving the event loop a turn.
    await letOthersRun();
  } while (cursor !== undefined);
}

async function* rowsOf(pages: Pages, timeZone: string): AsyncIterable<Cell[][]> {
  for await (const page of pages) yield page.map((execution) => cellsOf(execution, timeZone));
}

const WRITERS: Record<ExportQuery["format"], (pages: Pages, timeZone: string) => Chunks | Promise<Chunks>> = {
  async *csv(pages, timeZone) {
    yield CSV_HEAD;
    for await (const rows of rowsOf(pages, timeZone)) yield toCsv(rows);
  },
  async *jsonl(pages) {
    for await (const page of pages) yield page.map((execution) => `${JSON.stringify(execution)}\n`).join("");
  },
  xlsx: async (pages, timeZone) => [await toWorkbook(rowsOf(pages, timeZone))],
};

export async function exportExecutions(
  app: App,
  caller: Caller,
  query: ExportQuery,
): Promise<{ contentType: string; chunks: Chunks; fileName: string }> {
  const { format, timeZone = "UTC" } = query;
  return {
    contentType: format === "csv" ? `${EXPORT_TYPES.csv}; charset=utf-8` : EXPORT_TYPES[format],
    chunks: await WRITERS[format](pagesOf(app, caller, query), timeZone),
    fileName: `paraaf-executions-${dayAt(Date.now(), timeZone)}.${format}`,
  };
}
