import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { isJsonObject, type JsonObject } from "@/lib/contract/json";

/** Between one and two of these are read, from the end. The start moves in whole steps, and so seldom. */
const STEP_BYTES = 8 * 2 ** 20;

async function readTail(path: string): Promise<Buffer> {
  // Opening a pipe would otherwise wait for ever.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw new Error("it is not a file");
    const start = Math.max(Math.floor(stats.size / STEP_BYTES) - 1, 0) * STEP_BYTES;
    const { buffer, bytesRead } = await file.read(Buffer.alloc(stats.size - start), 0, stats.size - start, start);
    const bytes = buffer.subarray(0, bytesRead);
    return start === 0 ? bytes : bytes.subarray(bytes.indexOf("\n") + 1 || bytes.length);
  } finally {
    await file.close();
  }
}

/** A line that cannot be read, such as one that is still being written, vouches for nothing. */
function entryOf(line: string): JsonObject[] {
  try {
    const entry: unknown = JSON.parse(line);
    return isJsonObject(entry) ? [entry] : [];
  } catch {
    return [];
  }
}

/** The newest entries of a transcript, oldest first. A session that saves no transcript has none. */
export async function readEntries(path: string): Promise<JsonObject[]> {
  try {
    const lines = new TextDecoder().decode(await readTail(path)).split(/[\r\n]/);
    const entries = lines.flatMap(entryOf);
    const hasWholeLine = lines.slice(0, -1).some((line) => line.trim() !== "");
    if (hasWholeLine && entries.length === 0) throw new Error("it is not JSON Lines in UTF-8");
    return entries;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return [];
    throw new Error(`The transcript ${path} cannot be read: ${message}.`, { cause: error });
  }
}
