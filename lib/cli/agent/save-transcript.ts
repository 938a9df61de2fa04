import { closeSync, openSync, writeFileSync } from "node:fs";
import { messageOf } from "@/lib/sdk/client/request-error";

function open(path: string): number {
  try {
    return openSync(path, "w");
  } catch (error) {
    throw new Error(`--transcript cannot be written: ${messageOf(error)}`);
  }
}

/** Opens the file first, so that a wrong path costs no model call, and saves `record` however the work ends. */
export async function savingTranscript<Result>(
  path: string | undefined,
  record: object,
  work: () => Promise<Result>,
): Promise<Result> {
  if (path === undefined) return work();
  const file = open(path);
  const save = (): void => writeFileSync(file, `${JSON.stringify(record, null, 2)}\n`);
  process.once("exit", save);
  try {
    return await work();
  } finally {
    process.off("exit", save);
    save();
    closeSync(file);
  }
}
