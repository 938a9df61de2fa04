import { COMMAND_LINE } from "@/lib/server/ledger/append-entry";
import { rebuildAndRecord } from "@/lib/server/rebuild/rebuild";
import { printable } from "../check/printable";
import { withApp } from "../with-app";
import { counted } from "./counted";

/** Gives the exit code: 1 if an execution could not be rebuilt. */
export async function rebuild(): Promise<number> {
  const { tags, counters, damaged } = await withApp((app) => rebuildAndRecord(app, COMMAND_LINE));
  const mended = `Set ${counted(tags, "search tag")} and ${counted(counters, "counter")} right.`;
  console.log(tags + counters === 0 ? "Nothing was changed." : mended);
  for (const id of damaged) {
    console.error(`paraaf: ${printable(id)} does not match the ledger, so its tags and counts may still be wrong.`);
  }
  return damaged.length > 0 ? 1 : 0;
}
