import { open } from "node:fs/promises";
import { InputError } from "./input-error";

export interface Input {
  chunks: AsyncIterable<Buffer>;
  /** Null for a pipe. */
  size: number | null;
}

const CAUSES = new Map([
  ["ENOENT", "There is no such file."],
  ["EACCES", "You may not read it."],
]);

export async function openFile(path: string): Promise<Input> {
  const file = await open(path).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(CAUSES.get(error.code ?? "") ?? error.message);
  });
  const stats = await file.stat();
  if (stats.isDirectory()) {
    await file.close();
    throw new InputError("It is a folder. Name a file.");
  }
  return { chunks: file.createReadStream(), size: stats.isFile() ? stats.size : null };
}
