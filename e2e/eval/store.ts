import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Does the work unless its result is in the file. A run that is cut off leaves no half file. */
export async function stored<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  if (existsSync(file)) return readStored(file);
  const result = await work();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, JSON.stringify(result, null, 2));
  renameSync(`${file}.part`, file);
  return result;
}

function readStored<Result>(file: string): Result {
  try {
    return JSON.parse(readFileSync(file, "utf8")) as Result;
  } catch (error) {
    throw new Error(`${file} cannot be read. Remove it, and it is made again.`, { cause: error });
  }
}
